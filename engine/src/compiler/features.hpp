#pragma once

#include "compiler/glsl.hpp"

#include <string>

// An emitter's features are all that decides which code it runs. A number belongs here only by its form, such as
// being a range or not, so that tuning it compiles nothing.
//
// In a specialised program every feature is a constant, so the driver drops the code that is not in use. In a shared
// program some are dynamic: they are read from bits in the emitter's block, so that emitters which differ only in them
// run in one pass. A feature that costs much even when it is off stays a constant there too.
//
// The columns are the type, the name, the bits that it packs into, and whether it is dynamic in a shared program that
// simulates and in one that draws. The last two are expressions of the features `f`.
// clang-format off
#define SPINDRIFT_FEATURES(FEATURE)                                                                                    \
    /* The record, as compiler/attributes.hpp lays it out. */                                                          \
    FEATURE(int,   recordLayout,       16, false,                               true)                                  \
    FEATURE(int,   recordTexels,        5, false,                               true)                                  \
    FEATURE(bool,  isTinted,            1, f.recordTexels > 2,                  true)                                  \
    FEATURE(bool,  storesAppearance,    1, false,                               false)                                 \
    FEATURE(bool,  keepsBirthAxes,      1, false,                               true)                                  \
    FEATURE(bool,  keepsHookData,       1, false,                               false)                                 \
    /* Curves. */                                                                                                      \
    FEATURE(bool,  hasEasing,           1, false,                               false)                                 \
    FEATURE(int,   modulated,          12, false,                               false)                                 \
    /* Sub-emitters. */                                                                                                \
    FEATURE(bool,  isChild,             1, false,                               true)                                  \
    FEATURE(int,   trigger,             3, true,                                true)                                  \
    FEATURE(int,   parentLayout,       16, true,                                true)                                  \
    FEATURE(int,   parentTexels,        5, true,                                true)                                  \
    FEATURE(bool,  inheritsColor,       1, true,                                true)                                  \
    FEATURE(bool,  isParent,            1, false,                               true)                                  \
    FEATURE(bool,  pathIsFollowed,      1, false,                               true)                                  \
    FEATURE(bool,  countsImpacts,       1, false,                               true)                                  \
    FEATURE(bool,  keepsArrival,        1, false,                               true)                                  \
    FEATURE(bool,  passesColor,         1, false,                               true)                                  \
    FEATURE(bool,  passesLikeness,      1, false,                               true)                                  \
    FEATURE(bool,  inheritsSize,        1, false,                               false)                                 \
    FEATURE(bool,  inheritsRotation,    1, false,                               false)                                 \
    FEATURE(bool,  isAttached,          1, false,                               true)                                  \
    FEATURE(bool,  diesWithParent,      1, false,                               true)                                  \
    FEATURE(int,   alignment,           2, false,                               true)                                  \
    FEATURE(bool,  isByChance,          1, false,                               true)                                  \
    /* Birth. */                                                                                                       \
    FEATURE(bool,  survivorsOnly,       1, false,                               true)                                  \
    FEATURE(int,   firstModule,        12, true,                                true)                                  \
    FEATURE(bool,  followsCircle,       1, false,                               true)                                  \
    FEATURE(bool,  aimsOutward,         1, true,                                true)                                  \
    FEATURE(bool,  aimsInFan,           1, true,                                true)                                  \
    FEATURE(bool,  isImmortal,          1, true,                                true)                                  \
    FEATURE(bool,  diesAtApex,          1, false,                               true)                                  \
    FEATURE(bool,  takesPlacesInTurn,   1, false,                               true)                                  \
    FEATURE(bool,  waits,               1, false,                               true)                                  \
    FEATURE(bool,  waitsUnseen,         1, true,                                true)                                  \
    FEATURE(bool,  hasBirthHook,        1, false,                               true)                                  \
    /* Motion. */                                                                                                      \
    FEATURE(Curve, dragCurve,          25, true,                                true)                                  \
    FEATURE(bool,  accelerationVaries,  1, true,                                true)                                  \
    FEATURE(bool,  survivorsCoast,      1, true,                                true)                                  \
    FEATURE(bool,  takesSubsteps,       1, false,                               true)                                  \
    FEATURE(bool,  hasOrbit,            1, false,                               true)                                  \
    FEATURE(Curve, orbitSpeedCurve,    25, true,                                true)                                  \
    FEATURE(bool,  hasPulse,            1, f.hasOrbit,                          true)                                  \
    FEATURE(bool,  hasOrbitRadius,      1, false,                               true)                                  \
    FEATURE(Curve, orbitRadiusCurve,   25, true,                                true)                                  \
    FEATURE(bool,  hasMorph,            1, false,                               true)                                  \
    FEATURE(bool,  morphsSurfaces,      1, true,                                true)                                  \
    FEATURE(int,   easing,              4, true,                                true)                                  \
    FEATURE(bool,  hasQuadraticDrag,    1, false,                               true)                                  \
    FEATURE(bool,  hasMaxSpeed,         1, f.forceCount + f.colliderCount > 0,  true)                                  \
    FEATURE(int,   forceCount,          5, f.forceCount + f.colliderCount > 0,  true)                                  \
    FEATURE(bool,  hasColliders,        1, false,                               true)                                  \
    FEATURE(int,   colliderCount,       5, true,                                true)                                  \
    FEATURE(bool,  collidesInOwnSpace,  1, false,                               true)                                  \
    FEATURE(bool,  hasUpdateHook,       1, false,                               true)                                  \
    FEATURE(bool,  wraps,               1, false,                               false)                                 \
    FEATURE(bool,  isGuided,            1, false,                               true)                                  \
    FEATURE(bool,  hasGuidePath,        1, false,                               true)                                  \
    FEATURE(bool,  hasGuideTarget,      1, false,                               true)                                  \
    FEATURE(Curve, progressCurve,      25, true,                                true)                                  \
    FEATURE(bool,  hasRadius,           1, false,                               true)                                  \
    /* Look. */                                                                                                        \
    FEATURE(Curve, sizeCurve,          25, true,                                true)                                  \
    FEATURE(bool,  sizeInPixels,        1, true,                                true)                                  \
    FEATURE(Curve, colorCurve,         25, true,                                true)                                  \
    FEATURE(bool,  colorPerChannel,     1, true,                                false)                                 \
    FEATURE(int,   colorClamp,          2, true,                                true)                                  \
    FEATURE(int,   colorSource,         3, true,                                f.colorSource != colorFromNothing)     \
    FEATURE(Curve, colorSourceCurve,   25, true,                                true)                                  \
    FEATURE(Curve, opacityCurve,       25, true,                                true)                                  \
    FEATURE(Curve, rotationCurve,      25, true,                                true)                                  \
    FEATURE(bool,  mayRoll,             1, true,                                true)                                  \
    FEATURE(int,   sprite,              3, true,                                false)                                 \
    FEATURE(Curve, spriteCurve,        25, true,                                false)                                 \
    FEATURE(bool,  imageIsLent,         1, true,                                false)                                 \
    FEATURE(bool,  imageIsStraight,     1, true,                                false)                                 \
    FEATURE(bool,  imageIsBottomUp,     1, true,                                false)                                 \
    FEATURE(int,   falloff,             3, true,                                false)                                 \
    FEATURE(int,   facing,              2, true,                                false)                                 \
    FEATURE(bool,  liesInScreen,        1, true,                                false)                                 \
    FEATURE(bool,  isMesh,              1, true,                                false)                                 \
    FEATURE(int,   meshCorners,        16, true,                                true)                                  \
    FEATURE(bool,  hasFlipbook,         1, true,                                false)                                 \
    FEATURE(bool,  loopsFrames,         1, true,                                true)                                  \
    FEATURE(bool,  crossfades,          1, true,                                false)                                 \
    FEATURE(bool,  startsAtAnyFrame,    1, true,                                true)                                  \
    FEATURE(bool,  isLit,               1, true,                                false)                                 \
    FEATURE(bool,  isSoft,              1, true,                                false)                                 \
    FEATURE(bool,  isSorted,            1, true,                                false)                                 \
    FEATURE(bool,  addsUnderAlphaBlend, 1, true,                                false)                                 \
    FEATURE(int,   textureSlots,        4, true,                                false)                                 \
    FEATURE(int,   fogFade,             3, true,                                true)                                  \
    FEATURE(bool,  fogsFragments,       1, true,                                false)                                 \
    FEATURE(bool,  writesDepth,         1, true,                                false)                                 \
    FEATURE(int,   premultiply,         2, true,                                false)                                 \
    FEATURE(bool,  hasShadeHook,        1, true,                                false)                                 \
    FEATURE(bool,  settles,             1, true,                                false)                                 \
    FEATURE(bool,  hasProportions,      1, true,                                false)                                 \
    FEATURE(Curve, widthCurve,         25, true,                                true)                                  \
    FEATURE(Curve, heightCurve,        25, true,                                true)                                  \
    FEATURE(Curve, depthCurve,         25, true,                                true)                                  \
    FEATURE(int,   band,                2, true,                                false)                                 \
    FEATURE(bool,  bandIsFlat,          1, true,                                true)                                  \
    FEATURE(bool,  bandTiles,           1, true,                                true)                                  \
    FEATURE(bool,  beamIsSmooth,        1, true,                                true)                                  \
    /* The material. */                                                                                                \
    FEATURE(bool,  hasMaterial,         1, true,                                false)                                 \
    FEATURE(bool,  hasRegion,           1, true,                                false)                                 \
    FEATURE(bool,  mapsSprite,          1, true,                                false)                                 \
    FEATURE(bool,  hasPolarMapping,     1, true,                                false)                                 \
    FEATURE(Curve, spriteSlideCurve,   25, true,                                true)                                  \
    FEATURE(bool,  hasMask,             1, true,                                false)                                 \
    FEATURE(Curve, maskSlideCurve,     25, true,                                true)                                  \
    FEATURE(bool,  hasGradientMap,      1, true,                                false)                                 \
    FEATURE(Curve, gradientMapCurve,   25, true,                                true)                                  \
    FEATURE(bool,  erodes,              1, true,                                false)                                 \
    FEATURE(Curve, erosionCurve,       25, true,                                true)                                  \
    FEATURE(bool,  hasRim,              1, true,                                false)                                 \
    FEATURE(bool,  fadesNear,           1, true,                                false)                                 \
    FEATURE(bool,  distorts,            1, true,                                false)                                 \
    /* Ribbons. */                                                                                                     \
    FEATURE(bool,  ribbonIsBand,        1, true,                                false)                                 \
    FEATURE(Curve, ribbonWidthCurve,   25, true,                                true)                                  \
    FEATURE(Curve, ribbonColorCurve,   25, true,                                true)                                  \
    FEATURE(bool,  ribbonIsStroke,      1, true,                                false)                                 \
    FEATURE(bool,  ribbonInheritsColor, 1, true,                                true)
// clang-format on

namespace spindrift::glsl {

inline bool operator==(const Curve& a, const Curve& b) {
    return a.hasEnd == b.hasEnd && a.firstStop == b.firstStop && a.stops == b.stops && a.isUniform == b.isUniform &&
           a.easing == b.easing;
}

struct Features {
#define SPINDRIFT_MEMBER(Type, name, ...) Type name{};
    SPINDRIFT_FEATURES(SPINDRIFT_MEMBER)
#undef SPINDRIFT_MEMBER

    bool operator==(const Features&) const = default;
};

/// Says for each feature whether a program reads it from the emitter's block.
struct DynamicFeatures {
#define SPINDRIFT_MEMBER(Type, name, ...) bool name = false;
    SPINDRIFT_FEATURES(SPINDRIFT_MEMBER)
#undef SPINDRIFT_MEMBER

    bool operator==(const DynamicFeatures&) const = default;
};

/// Gives the features of the shared program that steps a small emitter. They give the same particles as its own.
Features tierOf(Features features);

DynamicFeatures dynamicInSimulation(const Features& f);
DynamicFeatures dynamicInDrawing(const Features& f);

/// Clears the dynamic features, so that all emitters which can share a program give equal results.
Features constantsAmong(Features features, const DynamicFeatures& dynamic);

/// Makes a program's features fit another's emitters too: those in which the two differ become dynamic.
void widenFeatures(Features& constants, DynamicFeatures& dynamic, const Features& otherConstants,
                   const DynamicFeatures& otherDynamic);

/// Writes the features into the bits of the settings.
void packFeatures(const Features& features, Settings& settings);

/// Writes GLSL that declares a constant for each constant feature, and a function for each dynamic one.
std::string declareFeatures(const Features& features, const DynamicFeatures& dynamic);

/// Whether a value changes during a life.
inline bool varies(const Curve& curve) {
    return curve.hasEnd || curve.stops > 0;
}

/// Whether the particles feel nothing but gravity, wind, linear drag and their orbit.
inline bool fliesFreely(const Features& f) {
    return f.forceCount == 0 && !f.hasColliders && !f.hasQuadraticDrag && !f.hasMaxSpeed && !f.hasUpdateHook &&
           (f.modulated & modulatesSpeed) == 0;
}

}  // namespace spindrift::glsl
