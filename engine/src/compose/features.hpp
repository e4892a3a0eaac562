#pragma once

#include "compose/glsl.hpp"

#include <spindrift/effect.hpp>

/// An emitter's structure: all that picks its programs. In GLSL each is a constant, so that the compiler drops the code
/// of whatever is not in use; in CPU mode they are members of the kernel. No number that a user tunes belongs here.
#define SPINDRIFT_FEATURES(FEATURE)                     \
    /* The record, where 0 is a texel that it lacks. */ \
    FEATURE(int, recordTexels)                          \
    FEATURE(int, traitsTexel)                           \
    FEATURE(int, paceTexel)                             \
    FEATURE(int, pathTexel)                             \
    FEATURE(int, impactTexel)                           \
    FEATURE(int, shadeTexel)                            \
    FEATURE(bool, isTinted)                             \
    FEATURE(bool, isTuned)                              \
    FEATURE(int, stopTexels)                            \
    /* Lineage. */                                      \
    FEATURE(bool, isChild)                              \
    FEATURE(bool, isRibbon)                             \
    FEATURE(int, trigger)                               \
    FEATURE(int, parentTexels)                          \
    FEATURE(int, parentImpactTexel)                     \
    FEATURE(bool, inheritsColor)                        \
    FEATURE(bool, passesColor)                          \
    /* Birth. */                                        \
    FEATURE(bool, omitsBirths)                          \
    FEATURE(int, shape)                                 \
    FEATURE(bool, shapeIsFlat)                          \
    FEATURE(bool, hasTriangles)                         \
    FEATURE(bool, followsCircle)                        \
    FEATURE(bool, aimsOutward)                          \
    FEATURE(bool, aimsInFan)                            \
    FEATURE(bool, isImmortal)                           \
    FEATURE(bool, diesAtApex)                           \
    /* Motion. */                                       \
    FEATURE(Form, dragForm)                             \
    FEATURE(bool, pullVaries)                           \
    FEATURE(bool, hasOrbit)                             \
    FEATURE(Form, orbitSpeedForm)                       \
    FEATURE(bool, hasPulse)                             \
    FEATURE(bool, hasOrbitRadius)                       \
    FEATURE(Form, orbitRadiusForm)                      \
    FEATURE(bool, hasMorph)                             \
    FEATURE(int, easing)                                \
    FEATURE(bool, hasQuadraticDrag)                     \
    FEATURE(bool, hasMaxSpeed)                          \
    FEATURE(int, forceCount)                            \
    FEATURE(int, colliderCount)                         \
    /* Look. */                                         \
    FEATURE(Form, sizeForm)                             \
    FEATURE(bool, sizeInPixels)                         \
    FEATURE(Form, colorForm)                            \
    FEATURE(bool, colorPerChannel)                      \
    FEATURE(int, colorClamp)                            \
    FEATURE(int, colorSource)                           \
    FEATURE(Form, colorSourceForm)                      \
    FEATURE(Form, opacityForm)                          \
    FEATURE(Form, rotationForm)                         \
    FEATURE(int, sprite)                                \
    FEATURE(Form, spriteForm)                           \
    FEATURE(bool, imageIsStraight)                      \
    FEATURE(bool, imageIsBottomUp)                      \
    FEATURE(int, falloff)                               \
    FEATURE(int, facing)                                \
    FEATURE(bool, liesInScreen)                         \
    FEATURE(int, meshFirst)                             \
    FEATURE(int, meshCorners)                           \
    FEATURE(bool, hasFlipbook)                          \
    FEATURE(bool, loopsFrames)                          \
    FEATURE(bool, blendsFrames)                         \
    FEATURE(bool, startsAtAnyFrame)                     \
    FEATURE(bool, isLit)                                \
    FEATURE(bool, isSoft)                               \
    FEATURE(bool, isSorted)                             \
    FEATURE(bool, writesDepth)                          \
    FEATURE(Form, ribbonWidthForm)                      \
    FEATURE(Form, ribbonColorForm)                      \
    FEATURE(bool, ribbonInheritsColor)                  \
    FEATURE(int, premultiply)

namespace spindrift::glsl {

inline bool operator==(const Form& a, const Form& b) {
    return a.hasEnd == b.hasEnd && a.firstStop == b.firstStop && a.stops == b.stops;
}

struct Features {
#define SPINDRIFT_MEMBER(Type, name) Type name{};
    SPINDRIFT_FEATURES(SPINDRIFT_MEMBER)
#undef SPINDRIFT_MEMBER

    bool operator==(const Features&) const = default;
};

}  // namespace spindrift::glsl

namespace spindrift {

/// One force or collider.
struct Element {
    std::string file;  ///< In shaders/.
    std::string type;  ///< The struct that the file declares.
    int firstStop = 0;
    int firstTexel = 0;  ///< Of its grid, in the table.

    bool operator==(const Element&) const = default;
};

/// The features, and what else picks an emitter's programs.
struct Structure : glsl::Features {
    std::vector<Element> forces{};
    std::vector<Element> colliders{};
    Hooks hooks{};

    bool operator==(const Structure&) const = default;
};

}  // namespace spindrift
