#pragma once

#include "compiler/features.hpp"

#include <array>
#include <string_view>

// This is the one declaration of what a particle holds. The struct Particle, the record's layout, and the code that
// loads and stores records in GLSL and in C++ all follow from it.
//
// A record holds only the groups whose condition on the features `f` is true, in this order. Each group starts a new
// texel. Everything is stored as integer bits, which no driver rounds or flushes.
// clang-format off
#define SPINDRIFT_ATTRIBUTE_GROUPS(GROUP)                                                                              \
    GROUP(Motion,     true)                                                                                            \
    GROUP(Traits,     f.isChild || f.isParent || f.isTinted || f.hasOrbitRadius || (f.hasMorph && f.hasOrbit))         \
    GROUP(Parent,     f.isParent)                                                                                      \
    GROUP(Path,       f.pathIsFollowed)                                                                                \
    GROUP(Impact,     f.countsImpacts)                                                                                 \
    GROUP(Arrival,    f.keepsArrival)                                                                                  \
    GROUP(Appearance, f.storesAppearance)                                                                              \
    GROUP(Contact,    f.hasColliders)                                                                                  \
    GROUP(Pose,       f.keepsBirthAxes)                                                                                \
    GROUP(Likeness,   f.passesLikeness)                                                                                \
    GROUP(Start,      f.inheritsSize || f.inheritsRotation || f.waits)                                                 \
    GROUP(Flight,     f.isGuided)                                                                                      \
    GROUP(Cut,        f.hasUpdateHook)                                                                                 \
    GROUP(Hook,       f.keepsHookData)                                                                                 \
    GROUP(Passing,    false)

#define SPINDRIFT_ATTRIBUTES(ATTRIBUTE)                                                                                \
    ATTRIBUTE(Motion,     vec3,  position)                                                                             \
    ATTRIBUTE(Motion,     uint,  age)             /* Ages and lifetimes are in ticks. */                               \
    ATTRIBUTE(Motion,     vec3,  velocity)                                                                             \
    ATTRIBUTE(Motion,     uint,  lifetime)                                                                             \
    ATTRIBUTE(Traits,     uint,  key)             /* All of a particle's random numbers come from this. */             \
    ATTRIBUTE(Traits,     float, orbitAngle)      /* It is in turns. */                                                \
    ATTRIBUTE(Traits,     uint,  tint)            /* This is the packed colour that was settled at birth. */           \
    ATTRIBUTE(Traits,     uint,  firstAgeInStep)  /* Children are due at the ages from this one on. */                 \
    ATTRIBUTE(Parent,     vec3,  endVelocity)     /* These two are what children see at the end of the step. */        \
    ATTRIBUTE(Parent,     uint,  endColor)                                                                             \
    ATTRIBUTE(Path,       vec3,  startPosition)   /* These three are what they see at its start. */                    \
    ATTRIBUTE(Path,       vec3,  startVelocity)                                                                        \
    ATTRIBUTE(Path,       uint,  startColor)                                                                           \
    ATTRIBUTE(Impact,     vec3,  impactPosition)  /* These describe the last collision that counted. */                \
    ATTRIBUTE(Impact,     uint,  impactAge)                                                                            \
    ATTRIBUTE(Impact,     vec3,  impactVelocity)                                                                       \
    ATTRIBUTE(Impact,     uint,  impactCount)                                                                          \
    ATTRIBUTE(Arrival,    vec3,  arrivalVelocity) /* It came to that collision so, and met this packed normal. */      \
    ATTRIBUTE(Arrival,    uint,  impactNormal)                                                                         \
    ATTRIBUTE(Appearance, float, size)            /* Look::precompute stores these three for the draw pass. */         \
    ATTRIBUTE(Appearance, float, opacity)                                                                              \
    ATTRIBUTE(Appearance, uint,  color)                                                                                \
    ATTRIBUTE(Contact,    uint,  restingHeading)  /* At rest it is the packed direction of arrival, and else 0. */     \
    ATTRIBUTE(Contact,    float, orbitLoss)       /* Friction has taken this fraction of the orbit's grip. */          \
    ATTRIBUTE(Contact,    uint,  movingSeconds)   /* These two add up to the time that it has not been at rest. */     \
    ATTRIBUTE(Contact,    uint,  movingTicks)                                                                          \
    ATTRIBUTE(Pose,       uvec3, birthAxes)       /* These are the instance's axes at its birth, packed. */            \
    ATTRIBUTE(Likeness,   vec2,  startLikeness)   /* These are the size and the rotation that children see. */         \
    ATTRIBUTE(Likeness,   vec2,  endLikeness)                                                                          \
    ATTRIBUTE(Start,      vec2,  likeness)        /* These are those that it has of its parent. */                     \
    ATTRIBUTE(Start,      uint,  wait)            /* Its life starts in this many ticks, and then lasts so long. */    \
    ATTRIBUTE(Start,      uint,  lifetimeAfterWait)                                                                    \
    ATTRIBUTE(Flight,     vec3,  freePosition)    /* These two are what it would have if nothing guided it. */         \
    ATTRIBUTE(Flight,     vec3,  freeVelocity)                                                                         \
    ATTRIBUTE(Cut,        float, lifeAtCut)       /* A hook last shortened its life at this fraction and age. */       \
    ATTRIBUTE(Cut,        uint,  ageAtCut)                                                                             \
    ATTRIBUTE(Hook,       vec4,  hookData)                                                                             \
    ATTRIBUTE(Passing,    vec2,  birthTime)       /* No record holds these. This is the emitter's time, and period. */ \
    ATTRIBUTE(Passing,    float, radius)
// clang-format on

namespace spindrift::glsl {

enum class AttributeGroup {
#define SPINDRIFT_ENUMERATOR(Name, condition) Name,
    SPINDRIFT_ATTRIBUTE_GROUPS(SPINDRIFT_ENUMERATOR)
#undef SPINDRIFT_ENUMERATOR
};

inline constexpr std::array attributeGroups{
#define SPINDRIFT_ENUMERATOR(Name, condition) AttributeGroup::Name,
    SPINDRIFT_ATTRIBUTE_GROUPS(SPINDRIFT_ENUMERATOR)
#undef SPINDRIFT_ENUMERATOR
};

struct Attribute {
    AttributeGroup group;
    std::string_view type;
    std::string_view name;
    int words;
};

inline constexpr std::array attributes{
#define SPINDRIFT_DESCRIBE(Group, Type, name) Attribute{AttributeGroup::Group, #Type, #name, sizeof(Type) / 4},
    SPINDRIFT_ATTRIBUTES(SPINDRIFT_DESCRIBE)
#undef SPINDRIFT_DESCRIBE
};

/// GL promises to capture 64 words a vertex. Only an emitter with hooks and nearly every feature needs more.
inline constexpr int mostRecordTexels = 16;

/// A layout is a set of groups, with this bit for each.
constexpr int bitOf(AttributeGroup group) {
    return 1 << static_cast<int>(group);
}

constexpr int layoutFor(const Features& f) {
#define SPINDRIFT_BIT(Name, condition) | ((condition) ? bitOf(AttributeGroup::Name) : 0)
    return 0 SPINDRIFT_ATTRIBUTE_GROUPS(SPINDRIFT_BIT);
#undef SPINDRIFT_BIT
}

/// Counts the words of a group that come before the attribute of this name, or all of them if it has no such name.
constexpr int wordsBefore(AttributeGroup group, std::string_view name = {}) {
    int words = 0;
    for (const Attribute& attribute : attributes) {
        if (attribute.name == name) break;
        if (attribute.group == group) words += attribute.words;
    }
    return words;
}

inline constexpr auto texelsOfGroups = [] {
    std::array<int, attributeGroups.size()> texels{};
    for (const AttributeGroup group : attributeGroups) texels[static_cast<int>(group)] = (wordsBefore(group) + 3) / 4;
    return texels;
}();

constexpr int texelsOfLayout(int layout) {
    int texels = 0;
#define SPINDRIFT_ADD(Name, condition) \
    if ((layout & bitOf(AttributeGroup::Name)) != 0) texels += texelsOfGroups[static_cast<int>(AttributeGroup::Name)];
    SPINDRIFT_ATTRIBUTE_GROUPS(SPINDRIFT_ADD)
#undef SPINDRIFT_ADD
    return texels;
}

/// A particle whose attributes are all zero is dead, as are padding and unused slots.
struct Particle {
#define SPINDRIFT_MEMBER(Group, Type, name) Type name{0};
    SPINDRIFT_ATTRIBUTES(SPINDRIFT_MEMBER)
#undef SPINDRIFT_MEMBER

    // The kernel passes particles by value. GCC copies a struct of this size whole and through memory, unless the copy
    // names each member, and CPU mode then takes four times as long.
    Particle() = default;
    Particle(const Particle& other) {
        *this = other;
    }
    // NOLINTNEXTLINE(modernize-use-equals-default,bugprone-unhandled-self-assignment)
    Particle& operator=(const Particle& other) {
#define SPINDRIFT_COPY(Group, Type, name) name = other.name;
        SPINDRIFT_ATTRIBUTES(SPINDRIFT_COPY)
#undef SPINDRIFT_COPY
        return *this;
    }
    ~Particle() = default;
};

/// Calls visit(attribute, offset in bytes) for each attribute of a particle that the layout holds.
void forEachStored(auto& particle, int layout, const auto& visit) {
#define SPINDRIFT_VISIT(Group, Type, name)                                                            \
    if (constexpr int bit = bitOf(AttributeGroup::Group); (layout & bit) != 0) {                      \
        constexpr int word = wordsBefore(AttributeGroup::Group, #name);                               \
        visit(particle.name, texelsOfLayout(layout&(bit - 1)) * sizeof(Texel) + word * sizeof(uint)); \
    }
    SPINDRIFT_ATTRIBUTES(SPINDRIFT_VISIT)
#undef SPINDRIFT_VISIT
}

/// Calls visit(number, offset in bytes) for each number in an attribute. Copying those singly keeps the compiler from
/// putting the whole particle in memory, as it does for the sake of one member that is copied as bytes.
template <class Value>
void forEachNumber(Value& value, std::size_t offset, const auto& visit) {
    constexpr std::size_t numbers = sizeof(Value) / 4;
    if constexpr (numbers == 1) visit(value, offset);
    if constexpr (numbers > 1) visit(value.x, offset);
    if constexpr (numbers > 1) visit(value.y, offset + sizeof(uint));
    if constexpr (numbers > 2) visit(value.z, offset + 2 * sizeof(uint));
    if constexpr (numbers > 3) visit(value.w, offset + 3 * sizeof(uint));
}

inline Particle readRecord(const Texel* record, int layout) {
    Particle particle;
    forEachStored(particle, layout, [record](auto& attribute, std::size_t start) {
        forEachNumber(attribute, start, [record]<class Number>(Number& number, std::size_t offset) {
            Number read;
            std::memcpy(&read, reinterpret_cast<const std::byte*>(record) + offset, sizeof read);
            number = read;
        });
    });
    return particle;
}

inline void writeRecord(Texel* record, int layout, const Particle& particle) {
    forEachStored(particle, layout, [record](const auto& attribute, std::size_t start) {
        forEachNumber(attribute, start, [record](auto number, std::size_t offset) {
            std::memcpy(reinterpret_cast<std::byte*>(record) + offset, &number, sizeof number);
        });
    });
}

}  // namespace spindrift::glsl
