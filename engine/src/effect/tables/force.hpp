#pragma once

#include "effect/tables/asset.hpp"
#include "effect/tables/value.hpp"

#include <spindrift/force.hpp>

namespace spindrift::schema {

// A force's tag names its file in shaders/modules/forces, and its keys name the members of the struct there.

template <class T>
constexpr Field spaceField() {
    return field<&T::space>("space", "Whether it stands in the world, or moves with the instance.");
}

inline constexpr auto attenuationNames =
    std::to_array<std::string_view>({"none", "linear", "inverse", "inverseSquare"});
template <>
inline constexpr Type typeOf<ForceFalloff> = enumType<ForceFalloff>(attenuationNames);

inline constexpr std::array attractorForceFields{
    field<&AttractorForce::position>("position", "units", any, "The point that it pulls toward."),
    field<&AttractorForce::strength>("strength", "units/s^2", any, "Negative repels."),
    field<&AttractorForce::falloff>("falloff", "How the strength falls with the distance."),
    field<&AttractorForce::radius>("radius", "units", positive,
                                   "Where a linear falloff ends, or an inverse one starts."),
    spaceField<AttractorForce>(),
};
template <>
inline constexpr Type typeOf<AttractorForce> = structType<AttractorForce>("attractor", attractorForceFields);

inline constexpr std::array radialForceFields{
    field<&RadialForce::strength>("strength", "units/s^2", any, "Away from the emitter."),
    spaceField<RadialForce>(),
};
template <>
inline constexpr Type typeOf<RadialForce> = structType<RadialForce>("radial", radialForceFields);

inline constexpr std::array tangentialForceFields{
    field<&TangentialForce::strength>("strength", "units/s^2", any, "Right-handed about the axis."),
    field<&TangentialForce::axis>("axis", "", direction, "It passes through the emitter."),
    spaceField<TangentialForce>(),
};
template <>
inline constexpr Type typeOf<TangentialForce> = structType<TangentialForce>("tangential", tangentialForceFields);

inline constexpr std::array vortexForceFields{
    field<&VortexForce::position>("position", "units", any, "A point on the axis."),
    field<&VortexForce::axis>("axis", "", direction, "The swirl is right-handed about it."),
    field<&VortexForce::strength>("strength", "units/s^2", any, "About the axis, at the radius."),
    field<&VortexForce::pull>("pull", "units/s^2", any, "Toward the axis, at the radius."),
    field<&VortexForce::lift>("lift", "units/s^2", any, "Along the axis, within the radius."),
    field<&VortexForce::radius>("radius", "units", positive, "Of the core, beyond which it weakens."),
    spaceField<VortexForce>(),
};
template <>
inline constexpr Type typeOf<VortexForce> = structType<VortexForce>("vortex", vortexForceFields);

inline constexpr std::array curlForceFields{
    field<&CurlForce::strength>("strength", "units/s^2", any, "The root mean square of the stirring."),
    field<&CurlForce::frequency>("frequency", "1/unit", nonNegative, "Of the largest swirls."),
    field<&CurlForce::roughness>("roughness", "", share, "The weight of swirls of half the size."),
    field<&CurlForce::evolution>("evolution", "1/s", {{0}, {1000}}, "How fast the pattern changes."),
    field<&CurlForce::offset>("offset", "units", any, "Moves the pattern."),
    spaceField<CurlForce>(),
};
template <>
inline constexpr Type typeOf<CurlForce> = structType<CurlForce>("curl", curlForceFields);

inline constexpr std::array fieldForceFields{
    field<&FieldForce::file>("file", "An FGA file."),
    field<&FieldForce::strength>("strength", "", any, "Multiplies the vectors."),
    field<&FieldForce::position>("position", "units", any, "Moves the grid."),
    field<&FieldForce::scale>("scale", "", positive, "Scales its extent."),
    spaceField<FieldForce>(),
};
template <>
inline constexpr Type typeOf<FieldForce> = structType<FieldForce>("field", fieldForceFields);

template <>
inline constexpr Type typeOf<Force> = variantType<Force>(Tag::Required);

}  // namespace spindrift::schema
