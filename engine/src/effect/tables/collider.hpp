#pragma once

#include "effect/tables/asset.hpp"
#include "effect/tables/value.hpp"

#include <spindrift/collider.hpp>

namespace spindrift::schema {

// A collider's tag names its file in shaders/modules/colliders, and its keys name the members of the struct there.

inline constexpr auto responseNames = std::to_array<std::string_view>({"bounce", "stick", "die"});
template <>
inline constexpr Type typeOf<Response> = enumType<Response>(responseNames);

inline constexpr std::array surfaceFields{
    field<&Surface::response>("response", "What a particle does on impact. With die, the collider is a kill volume."),
    field<&Surface::bounce>("bounce", "", share, "The share of the normal speed that is kept."),
    field<&Surface::friction>("friction", "", nonNegative, "Coulomb's coefficient, in impacts and in sliding."),
    field<&Surface::margin>("margin", "units", nonNegative, "The distance at which particles are held off."),
    field<&Surface::inside>("inside", "Keeps particles in the shape instead of out of it."),
    field<&Surface::space>("space", "Whether it stands in the world, or moves with the instance."),
};

template <class T, std::size_t N>
constexpr auto withSurface(const std::array<Field, N>& own) {
    return joined(own, flattened<&T::surface, surfaceFields>());
}

inline constexpr auto planeColliderFields = withSurface<PlaneCollider>(std::array{
    field<&PlaneCollider::point>("point", "units", any, "A point on it."),
    field<&PlaneCollider::normal>("normal", "", direction, "It is solid behind this."),
});
template <>
inline constexpr Type typeOf<PlaneCollider> = structType<PlaneCollider>("plane", planeColliderFields);

inline constexpr auto sphereColliderFields = withSurface<SphereCollider>(std::array{
    field<&SphereCollider::center>("center", "units", any, "Its middle."),
    field<&SphereCollider::radius>("radius", "units", nonNegative, "Its radius."),
});
template <>
inline constexpr Type typeOf<SphereCollider> = structType<SphereCollider>("sphere", sphereColliderFields);

inline constexpr auto boxColliderFields = withSurface<BoxCollider>(std::array{
    field<&BoxCollider::center>("center", "units", any, "Its middle."),
    field<&BoxCollider::size>("size", "units", nonNegative, "Full extents."),
    field<&BoxCollider::rotation>("rotation", "degrees", any, "About x, then y, then z."),
});
template <>
inline constexpr Type typeOf<BoxCollider> = structType<BoxCollider>("box", boxColliderFields);

inline constexpr auto capsuleColliderFields = withSurface<CapsuleCollider>(std::array{
    field<&CapsuleCollider::from>("from", "units", any, "The middle of one end."),
    field<&CapsuleCollider::to>("to", "units", any, "The middle of the other."),
    field<&CapsuleCollider::radius>("radius", "units", nonNegative, "Its radius."),
});
template <>
inline constexpr Type typeOf<CapsuleCollider> = structType<CapsuleCollider>("capsule", capsuleColliderFields);

inline constexpr auto heightFieldColliderFields = withSurface<HeightFieldCollider>(std::array{
    field<&HeightFieldCollider::file>("file", "A greyscale image, with its top row at the least z."),
    field<&HeightFieldCollider::position>("position", "units", any, "Its middle, at the height of black."),
    field<&HeightFieldCollider::size>("size", "units", positive, "Its extents along x and z, and the height of white."),
});
template <>
inline constexpr Type typeOf<HeightFieldCollider> = structType<HeightFieldCollider>("heightField",
                                                                                    heightFieldColliderFields);

inline constexpr auto volumeColliderFields = withSurface<VolumeCollider>(std::array{
    field<&VolumeCollider::file>("file", "A signed-distance grid in the text format of SDFGen."),
    field<&VolumeCollider::position>("position", "units", any, "Moves the grid."),
    field<&VolumeCollider::scale>("scale", "", positive, "Scales it."),
});
template <>
inline constexpr Type typeOf<VolumeCollider> = structType<VolumeCollider>("volume", volumeColliderFields);

inline constexpr auto depthColliderFields = withSurface<DepthCollider>(std::array{
    field<&DepthCollider::thickness>("thickness", "units", positive,
                                     "How far the solid reaches behind the host's depth."),
});
template <>
inline constexpr Type typeOf<DepthCollider> = structType<DepthCollider>("depth", depthColliderFields);

template <>
inline constexpr Type typeOf<Collider> = variantType<Collider>(Tag::Required);

}  // namespace spindrift::schema
