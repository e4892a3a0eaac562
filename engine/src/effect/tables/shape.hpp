#pragma once

#include "effect/directions.hpp"
#include "effect/image_shape.hpp"
#include "effect/tables/asset.hpp"
#include "effect/tables/value.hpp"

#include <spindrift/shape.hpp>

namespace spindrift::schema {

// A shape's tag names its file in shaders/modules/shapes, and its keys name the members of the struct there.

template <>
inline constexpr Type typeOf<PointShape> = structType<PointShape>("point");

inline constexpr std::array lineFields{
    field<&LineShape::from>("from", "units", any, "One end."),
    field<&LineShape::to>("to", "units", any, "The other end."),
};
template <>
inline constexpr Type typeOf<LineShape> = structType<LineShape>("line", lineFields);

inline constexpr std::array rectangleFields{
    field<&RectangleShape::size>("size", "units", nonNegative, "Full extents."),
    field<&RectangleShape::stageShare>("stageShare", "", nonNegative, "Shares of the stage, added to the size."),
    field<&RectangleShape::normal>("normal", "", direction, "The normal of its plane."),
};
template <>
inline constexpr Type typeOf<RectangleShape> = structType<RectangleShape>("rectangle", rectangleFields);

template <class T>
void checkRadii(const T& shape, Report& report) {
    if (report.passed("radius") && shape.innerRadius > shape.radius) {
        report.failAt("innerRadius", "must not be more than the radius");
    }
}

inline constexpr std::array circleFields{
    field<&CircleShape::radius>("radius", "units", nonNegative, "The outer radius."),
    field<&CircleShape::innerRadius>("innerRadius", "units", nonNegative, "The radius of the empty middle."),
    field<&CircleShape::normal>("normal", "", direction, "The normal of its plane."),
};
template <>
inline constexpr Type typeOf<CircleShape> = structType<CircleShape, checkRadii>("circle", circleFields);

inline constexpr std::array boxFields{
    field<&BoxShape::size>("size", "units", nonNegative, "Full extents."),
};
template <>
inline constexpr Type typeOf<BoxShape> = structType<BoxShape>("box", boxFields);

inline constexpr std::array sphereFields{
    field<&SphereShape::radius>("radius", "units", nonNegative, "The outer radius."),
    field<&SphereShape::innerRadius>("innerRadius", "units", nonNegative, "The radius of the empty middle."),
};
template <>
inline constexpr Type typeOf<SphereShape> = structType<SphereShape, checkRadii>("sphere", sphereFields);

inline constexpr std::array coneFields{
    field<&ConeShape::radius>("radius", "units", nonNegative, "The radius of the base."),
    field<&ConeShape::height>("height", "units", nonNegative, "The distance from the tip to the base."),
    field<&ConeShape::axis>("axis", "", direction, "From the tip, which is at the origin, to the base."),
};
template <>
inline constexpr Type typeOf<ConeShape> = structType<ConeShape>("cone", coneFields);

inline constexpr std::array clusterFields{
    field<&Cluster::weight>("weight", "", nonNegative, "Its share of the births, against the other weights."),
    field<&Cluster::direction>("direction", "", direction, "Where it lies, seen from the origin."),
    field<&Cluster::spread>("spread", "degrees", halfAngle, "The half-angle about the direction."),
    field<&Cluster::radius>("radius", "units", nonNegative, "The distance from the origin."),
};
template <>
inline constexpr Type typeOf<Cluster> = structType<Cluster>("cluster", clusterFields);

inline constexpr std::array clustersFields{
    fixed(
        field<&ClustersShape::clusters>("clusters", "", any.items(1, limits::clusters), "Patches around the origin.")),
    field<&ClustersShape::normal>("normal", "", direction, "Flattens the clusters into the plane with this normal."),
    field<&ClustersShape::wobble>("wobble", "", share, "The share by which the radius swings on the way round."),
    field<&ClustersShape::lobes>("lobes", "", nonNegative, "Swings in one turn."),
};
inline void checkClusters(const ClustersShape& shape, Report& report) {
    const Report::Scope list(report, "clusters");
    bool weightless = !shape.clusters.empty();
    for (std::size_t i = 0; i < shape.clusters.size(); ++i) {
        const Report::Scope item(report, i);
        weightless = weightless && shape.clusters[i].weight == 0;
        if (shape.normal && areParallel(shape.clusters[i].direction, *shape.normal)) {
            report.failAt("direction", "is parallel to the normal, so it points nowhere in the plane");
        }
    }
    if (weightless) report.fail("needs a cluster whose weight is more than 0");
}
template <>
inline constexpr Type typeOf<ClustersShape> = structType<ClustersShape, checkClusters>("clusters", clustersFields);

inline constexpr auto meshPartNames = std::to_array<std::string_view>({"surface", "vertices"});
template <>
inline constexpr Type typeOf<MeshPart> = enumType<MeshPart>(meshPartNames);

inline constexpr std::array meshShapeFields{
    field<&MeshShape::file>("file", "An OBJ, PLY, STL or glTF file."),
    field<&MeshShape::part>("part", "The surface, by area, or the vertices. A point cloud has only vertices."),
    fixed(field<&MeshShape::size>("size", "units", positive, "Centres the mesh and scales its longest side to this.")),
    fixed(field<&MeshShape::offset>("offset", "units", any, "Moves the mesh.")),
    field<&MeshShape::colors>("colors", "Multiplies a particle's colour by the vertex colours."),
    field<&MeshShape::animated>("animated", "Lets the host move its vertices."),
};
template <>
inline constexpr Type typeOf<MeshShape> = structType<MeshShape>("mesh", meshShapeFields);

inline constexpr std::array imageShapeFields{
    field<&ImageShape::file>("file", "A PNG, JPEG, GIF, WebP, DDS, TGA or BMP file."),
    fixed(field<&ImageShape::size>("size", "units", positive, "The length of its longer side.")),
    fixed(field<&ImageShape::offset>("offset", "units", any, "Moves its centre.")),
    fixed(field<&ImageShape::threshold>("threshold", "", share, "The least alpha that counts as opaque.")),
    field<&ImageShape::colors>("colors", "Multiplies a particle's colour by its pixel's."),
};
inline void checkImageShape(const ImageShape& shape, Report& report) {
    if (!shape.file.data || !report.passed("file") || !report.passed("threshold")) return;
    for (std::size_t pixel = 0; pixel < shape.file.data->rgba.size() / 4; ++pixel) {
        if (isOpaque(shape, pixel)) return;
    }
    report.failAt("file", quote(shape.file.file) + " has no pixel as opaque as the threshold");
}
template <>
inline constexpr Type typeOf<ImageShape> = structType<ImageShape, checkImageShape>("image", imageShapeFields);

inline constexpr std::array arcFields{
    field<&ArcShape::radius>("radius", "units", nonNegative, "The outer radius."),
    field<&ArcShape::innerRadius>("innerRadius", "units", nonNegative, "The radius of the empty middle."),
    field<&ArcShape::normal>("normal", "", direction, "The normal of its plane."),
    field<&ArcShape::start>("start", "degrees", any, "Where it starts."),
    field<&ArcShape::angle>("angle", "degrees", any, "How far it reaches from there, right-handed about the normal."),
};
template <>
inline constexpr Type typeOf<ArcShape> = structType<ArcShape, checkRadii>("arc", arcFields);

inline constexpr std::array hemisphereFields{
    field<&HemisphereShape::radius>("radius", "units", nonNegative, "The outer radius."),
    field<&HemisphereShape::innerRadius>("innerRadius", "units", nonNegative, "The radius of the empty middle."),
    field<&HemisphereShape::axis>("axis", "", direction, "From its flat side to its top."),
};
template <>
inline constexpr Type typeOf<HemisphereShape> = structType<HemisphereShape, checkRadii>("hemisphere", hemisphereFields);

inline constexpr std::array torusFields{
    field<&TorusShape::radius>("radius", "units", nonNegative, "To the middle of the tube."),
    field<&TorusShape::tube>("tube", "units", nonNegative, "The tube's own radius."),
    field<&TorusShape::normal>("normal", "", direction, "The normal of its plane."),
};
template <>
inline constexpr Type typeOf<TorusShape> = structType<TorusShape>("torus", torusFields);

inline constexpr std::array pathFields{
    fixed(field<&PathShape::points>("points", "units", any.items(2, limits::pathPoints), "It passes through these.")),
    field<&PathShape::smooth>("smooth", "Joins them by a spline."),
    field<&PathShape::closed>("closed", "Leads from the last back to the first."),
};
template <>
inline constexpr Type typeOf<PathShape> = structType<PathShape>("path", pathFields);

template <>
inline constexpr Type typeOf<Shape> = variantType<Shape>(Tag::FirstIsDefault);

}  // namespace spindrift::schema
