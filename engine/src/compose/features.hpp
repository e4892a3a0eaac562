#pragma once

#include "compose/glsl.hpp"

/// An emitter's structure: all that picks its programs. In GLSL each is a constant, so that the compiler drops the code
/// of whatever is not in use; in CPU mode they are members of the kernel. No number that a user tunes belongs here.
#define SPINDRIFT_FEATURES(FEATURE)            \
    /* The record and the uniform block. */    \
    FEATURE(int, recordTexels)                 \
    FEATURE(int, traitsTexel) /* 0 for none */ \
    FEATURE(int, stopTexels)                   \
    /* Birth. */                               \
    FEATURE(int, shape)                        \
    FEATURE(bool, shapeIsFlat)                 \
    FEATURE(bool, followsCircle)               \
    FEATURE(bool, aimsOutward)                 \
    FEATURE(bool, aimsInFan)                   \
    FEATURE(bool, isImmortal)                  \
    FEATURE(bool, diesAtApex)                  \
    /* Motion. */                              \
    FEATURE(Form, dragForm)                    \
    FEATURE(bool, pullVaries)                  \
    FEATURE(bool, hasOrbit)                    \
    FEATURE(Form, orbitSpeedForm)              \
    FEATURE(bool, hasPulse)                    \
    FEATURE(bool, hasOrbitRadius)              \
    FEATURE(Form, orbitRadiusForm)             \
    /* Look. */                                \
    FEATURE(Form, sizeForm)                    \
    FEATURE(bool, sizeInPixels)                \
    FEATURE(Form, colorForm)                   \
    FEATURE(Form, opacityForm)                 \
    FEATURE(Form, rotationForm)                \
    FEATURE(int, sprite)                       \
    FEATURE(Form, spriteForm)                  \
    FEATURE(int, falloff)                      \
    FEATURE(int, premultiply)

namespace spindrift::glsl {

struct Features {
#define SPINDRIFT_MEMBER(Type, name) Type name{};
    SPINDRIFT_FEATURES(SPINDRIFT_MEMBER)
#undef SPINDRIFT_MEMBER
};

}  // namespace spindrift::glsl
