#pragma once

#include "effect/tables/value.hpp"

#include <spindrift/facing.hpp>

namespace spindrift::schema {

template <>
inline constexpr Type typeOf<FaceCamera> = structType<FaceCamera>("camera");

inline constexpr std::array faceVelocityFields{
    field<&FaceVelocity::stretch>("stretch", "s", nonNegative, "The way gone in this time is added to the height."),
};
template <>
inline constexpr Type typeOf<FaceVelocity> = structType<FaceVelocity>("velocity", faceVelocityFields);

inline constexpr std::array faceAxisFields{
    field<&FaceAxis::axis>("axis", "", direction, "The top points along it."),
};
template <>
inline constexpr Type typeOf<FaceAxis> = structType<FaceAxis>("axis", faceAxisFields);

inline constexpr std::array faceFreeFields{
    field<&FaceFree::normal>("normal", "", direction, "Where it faces before it is turned."),
    field<&FaceFree::rotation>("rotation", "degrees", any, "About x, then y, then z."),
    field<&FaceFree::spin>("spin", "degrees/s", any, "Added to the rotation as the particle ages."),
    field<&FaceFree::settle>("settle", "s", nonNegative, "At rest on a collider, it comes to lie flat in this time."),
};
template <>
inline constexpr Type typeOf<FaceFree> = structType<FaceFree>("free", faceFreeFields);

template <>
inline constexpr Type typeOf<Facing> = variantType<Facing>(Tag::FirstIsDefault);

}  // namespace spindrift::schema
