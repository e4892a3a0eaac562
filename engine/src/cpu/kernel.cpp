#include "cpu/kernel.hpp"

#include "compose/drift.hpp"

#include <spindrift/limits.hpp>

#include <array>
#include <cstring>

namespace spindrift::glsl {
namespace {

template <class T>
T load(const uvec4* words) {
    T loaded;
    std::memcpy(static_cast<void*>(&loaded), words, sizeof loaded);
    return loaded;
}

struct NoFeatures {
#define SPINDRIFT_CONSTANT(Type, name) [[maybe_unused]] static constexpr Type name{};
    SPINDRIFT_FEATURES(SPINDRIFT_CONSTANT)
#undef SPINDRIFT_CONSTANT
};

/// Particles that are already born and only fly, as most are. As in a shader, constants let the compiler drop the rest.
struct PlainFlight : NoFeatures {
    static constexpr bool omitsBirths = true;
    int recordTexels;
    int traitsTexel;

    explicit PlainFlight(const Features& features)
        : recordTexels(features.recordTexels), traitsTexel(features.traitsTexel) {}
};

/// The shader's globals are this struct's members, and its functions the struct's own.
template <class Constants>
struct Kernel : Constants {
#define SPINDRIFT_USING(Type, name) using Constants::name;
    SPINDRIFT_FEATURES(SPINDRIFT_USING)
#undef SPINDRIFT_USING

    Settings settings;
    const uvec4* stops;
    Span span;
    const uvec4* records;
    const uvec4* parents;
    const uvec4* table;

    vec4 stopAt(int index) const {
        return uintBitsToFloat(stops[index]);
    }
    uvec4 fetchRecord(uint index) const {
        return records[index];
    }
    uvec4 fetchParent(uint index) const {
        return parents[index];
    }
    uvec4 fetchTable(uint index) const {
        return table[index];
    }

    // clang-format off
#include "kernel/basics.glsl"
#include "elements.inc"
    // clang-format on

    /// One force or collider, with the function that its type picks.
    template <class Result>
    struct Bound {
        const uvec4* words;
        uint data;
        Result (*call)(Kernel& kernel, const uvec4* own, const Probe& probe);
    };
    std::array<Bound<vec3>, limits::forces> forces{};
    std::array<Bound<Contact>, limits::colliders> colliders{};

    void bindElements(const Structure& structure) {
#define SPINDRIFT_BIND(Type, function, list)                                                                        \
    if (structure.list[i].type == #Type) {                                                                          \
        (list)[i] = {stops + structure.list[i].firstStop, static_cast<uint>(structure.list[i].firstTexel),          \
                     [](Kernel& k, const uvec4* own, const Probe& at) { return k.function(load<Type>(own), at); }}; \
    }
#define SPINDRIFT_BIND_FORCE(Type) SPINDRIFT_BIND(Type, accelerationOf, forces)
#define SPINDRIFT_BIND_COLLIDER(Type) SPINDRIFT_BIND(Type, contactOf, colliders)
        for (int i = 0; i < forceCount; ++i) {
            SPINDRIFT_FORCES(SPINDRIFT_BIND_FORCE)
        }
        for (int i = 0; i < colliderCount; ++i) {
            SPINDRIFT_COLLIDERS(SPINDRIFT_BIND_COLLIDER)
        }
    }

    template <class Result>
    Result evaluate(const Bound<Result>& element, Probe probe) {
        probe.data = element.data;
        return element.call(*this, element.words + sizeof(ElementSettings) / sizeof(uvec4), probe);
    }
    ElementSettings forceSettings(int i) const {
        return load<ElementSettings>(forces[i].words);
    }
    ElementSettings colliderSettings(int i) const {
        return load<ElementSettings>(colliders[i].words);
    }
    vec3 forceAt(int i, const Probe& probe) {
        return evaluate(forces[i], probe);
    }
    Contact colliderAt(int i, const Probe& probe) {
        return evaluate(colliders[i], probe);
    }

    // CPU mode refuses an effect with hooks.
    static Particle afterBirthHook(const Particle& p, float /*ago*/) {
        return p;
    }
    static Particle afterUpdateHook(const Particle& p, uint /*ticks*/, float /*ago*/) {
        return p;
    }

#include "kernel/kernel.glsl"
};

// Inlining the whole kernel keeps a particle in registers and lifts the tests of features out of the loop.
template <class Constants>
[[gnu::flatten]] void run(const cpu::KernelInput& input, const Span& span, uint begin, uint end, uvec4* out) {
    const Recipe& recipe = input.recipe;
    const uvec4* block = input.blocks + (recipe.features.isTuned ? span.tuning * recipe.blockTexels() : 0);
    Kernel<Constants> kernel{Constants(recipe.features),
                             load<Settings>(block),
                             block + Recipe::settingsTexels,
                             span,
                             input.records,
                             input.parents,
                             recipe.table.data()};
    kernel.bindElements(recipe.features);
    if (kernel.isRibbon) {
        for (uint i = begin; i < end; ++i) *out++ = kernel.stepRibbon(span.offset + i);
        return;
    }
    for (uint i = begin; i < end; ++i) {
        const auto outcome = kernel.stepParticle(span.offset + i);
        *out++ = kernel.recordTexel(outcome, 0);
        *out++ = kernel.recordTexel(outcome, 1);
        for (int texel = 2; texel < kernel.recordTexels; ++texel) *out++ = kernel.recordTexel(outcome, texel);
    }
}

}  // namespace
}  // namespace spindrift::glsl

namespace spindrift::cpu {

void runKernel(const KernelInput& input, const glsl::Span& span, std::uint32_t begin, std::uint32_t end,
               glm::uvec4* out) {
    const glsl::Features& features = input.recipe.features;
    const std::uint32_t plainEnd =
        onlyFlies(features) ? std::clamp(input.recipe.settledItems(span), begin, end) : begin;
    if (begin < plainEnd) glsl::run<glsl::PlainFlight>(input, span, begin, plainEnd, out);
    out += std::size_t{plainEnd - begin} * features.recordTexels;
    if (plainEnd < end) glsl::run<glsl::Features>(input, span, plainEnd, end, out);
}

}  // namespace spindrift::cpu
