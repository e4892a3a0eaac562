#pragma once

#include "effect/tables/value.hpp"

#include <spindrift/geometry.hpp>

namespace spindrift::schema {

inline constexpr Domain meshSegments{{3}, limit(limits::primitiveSegments)};

inline constexpr std::array ringMeshFields{
    field<&RingMesh::inner>("inner", "", share, "The hole's share of the radius."),
    field<&RingMesh::segments>("segments", "", meshSegments, "Pieces round it."),
};
template <>
inline constexpr Type typeOf<RingMesh> = structType<RingMesh>("ring", ringMeshFields);

inline constexpr std::array arcMeshFields{
    field<&ArcMesh::inner>("inner", "", share, "The hole's share of the radius."),
    field<&ArcMesh::angle>("angle", "degrees", {open(0), {360}}, "How far round it reaches."),
    field<&ArcMesh::taper>("taper", "", share, "The share of its width that it loses toward each end."),
    field<&ArcMesh::segments>("segments", "", meshSegments, "Pieces along it."),
};
template <>
inline constexpr Type typeOf<ArcMesh> = structType<ArcMesh>("arc", arcMeshFields);

inline constexpr std::array cylinderMeshFields{
    field<&CylinderMesh::top>("top", "", nonNegative, "Multiplies the radius at the top."),
    field<&CylinderMesh::bottom>("bottom", "", nonNegative, "Multiplies the radius at the bottom."),
    field<&CylinderMesh::segments>("segments", "", meshSegments, "Pieces round it."),
};
template <>
inline constexpr Type typeOf<CylinderMesh> = structType<CylinderMesh>("cylinder", cylinderMeshFields);

inline constexpr std::array sphereMeshFields{
    field<&SphereMesh::segments>("segments", "", meshSegments,
                                 "Pieces round it. It has half as many from pole to pole."),
};
template <>
inline constexpr Type typeOf<SphereMesh> = structType<SphereMesh>("sphere", sphereMeshFields);

template <>
inline constexpr Type typeOf<Primitive> = variantType<Primitive>(Tag::Required);

inline constexpr auto textureFitNames = std::to_array<std::string_view>({"stretch", "tile"});
template <>
inline constexpr Type typeOf<TextureFit> = enumType<TextureFit>(textureFitNames);

inline constexpr std::array stripFields{
    field<&Strip::fit>("fit", "Whether the sprite is stretched along the whole strip, or repeats."),
    field<&Strip::normal>("normal", "", direction,
                          "Lays it flat across this direction; left out, it faces the camera."),
};
template <>
inline constexpr Type typeOf<Strip> = structType<Strip>("strip", stripFields);

inline constexpr std::array beamFields{
    field<&Beam::to>("to", "units", any, "The point that it leads to."),
    field<&Beam::space>("space", "Whether that point is in the world or moves with the instance."),
    field<&Beam::strip>("strip", "How the sprite lies on it, and which way it faces."),
    fixed(field<&Beam::segments>("segments", "", {{1}, limit(limits::ribbonSegments)}, "Straight pieces along it.")),
    field<&Beam::noise>("noise", "units", nonNegative, "How far it wanders from the straight line."),
    field<&Beam::frequency>("frequency", "", {{0}, {1000}}, "Of the largest kinks, along the whole line."),
    field<&Beam::rate>("rate", "1/s", {{0}, {1000}}, "How often it takes a new shape."),
    field<&Beam::smooth>("smooth", "Makes waves of the kinks, and flows from shape to shape."),
    field<&Beam::start>("start", "", share, "The share of the way at which it starts."),
    field<&Beam::length>("length", "", share, "The share of the way that it covers."),
    field<&Beam::scatter>("scatter", "units", nonNegative, "How far its end may stray, as a branch's does."),
    field<&Beam::taper>("taper", "", share, "The share of its width that it has lost at its end."),
};
template <>
inline constexpr Type typeOf<Beam> = structType<Beam>("beam", beamFields);

}  // namespace spindrift::schema
