#pragma once

#include <spindrift/asset.hpp>
#include <spindrift/value.hpp>

#include <optional>
#include <variant>
#include <vector>

// Lengths are in world units and angles in degrees. Every shape is filled evenly.
namespace spindrift {

struct PointShape {
    bool operator==(const PointShape&) const = default;
};

struct LineShape {
    glm::vec3 from{0};
    glm::vec3 to{0};

    bool operator==(const LineShape&) const = default;
};

struct RectangleShape {
    glm::vec2 size{0};        ///< Full extents: along x and y for a normal of +z, along x and z for +y.
    glm::vec2 stageShare{0};  ///< Shares of the stage (Engine::setStageSize) that are added to `size`.
    glm::vec3 normal{0, 0, 1};

    bool operator==(const RectangleShape&) const = default;
};

struct CircleShape {
    float radius = 0;
    float innerRadius = 0;  ///< Leaves the middle empty; equal to `radius`, it gives the rim alone.
    glm::vec3 normal{0, 0, 1};

    bool operator==(const CircleShape&) const = default;
};

struct BoxShape {
    glm::vec3 size{0};  ///< Full extents.

    bool operator==(const BoxShape&) const = default;
};

struct SphereShape {
    float radius = 0;
    float innerRadius = 0;  ///< Leaves the middle empty; equal to `radius`, it gives the surface alone.

    bool operator==(const SphereShape&) const = default;
};

/// A solid cone with its tip at the origin.
struct ConeShape {
    float radius = 0;  ///< Of the base.
    float height = 0;
    glm::vec3 axis{0, 1, 0};  ///< From the tip to the base.

    bool operator==(const ConeShape&) const = default;
};

struct Cluster {
    float weight = 1;  ///< Its share of the births, against the other clusters' weights.
    glm::vec3 direction{0, 1, 0};
    float spread = 0;  ///< Half-angle about `direction`.
    Range radius{1};   ///< Distance from the origin.

    bool operator==(const Cluster&) const = default;
};

/// Patches around the origin, each with its own weight.
struct ClustersShape {
    std::vector<Cluster> clusters{};
    std::optional<glm::vec3> normal{};  ///< Flattens the clusters into the plane with this normal.
    float wobble = 0;                   ///< The share by which the radius swings on the way round.
    float lobes = 0;                    ///< Swings in one turn.

    bool operator==(const ClustersShape&) const = default;
};

/// A mesh's surface, by area, or its vertices. A point cloud has only vertices.
enum class MeshPart { Surface, Vertices };

/// Vertices are dealt out in a shuffled order, so that any run of as many births takes each once.
struct MeshShape {
    Asset<Mesh> file{};
    MeshPart part = MeshPart::Surface;
    std::optional<float> size{};  ///< Centres the mesh and scales its longest side to this; none keeps its coordinates.
    glm::vec3 offset{0};
    bool colors = false;    ///< Multiplies a particle's colour by the mesh's vertex colours.
    bool animated = false;  ///< Lets Engine::setShapeVertices move its vertices.

    bool operator==(const MeshShape&) const = default;
};

/// An image's opaque pixels, upright and centred in the xy plane. They are dealt out as a mesh's vertices are.
struct ImageShape {
    Asset<Image> file{};
    float size = 1;  ///< Of its longer side.
    glm::vec3 offset{0};
    float threshold = 0.5F;  ///< The least alpha that counts as opaque.
    bool colors = true;      ///< Multiplies a particle's colour by its pixel's.

    bool operator==(const ImageShape&) const = default;
};

/// A part of a circle, right-handed about the normal. For a normal of +z, the angle 0 is +x.
struct ArcShape {
    float radius = 0;
    float innerRadius = 0;
    glm::vec3 normal{0, 0, 1};
    float start = 0;
    float angle = 180;

    bool operator==(const ArcShape&) const = default;
};

/// The half of a sphere that its axis points to.
struct HemisphereShape {
    float radius = 0;
    float innerRadius = 0;
    glm::vec3 axis{0, 1, 0};

    bool operator==(const HemisphereShape&) const = default;
};

/// A solid ring. Outward is away from the middle of its tube.
struct TorusShape {
    float radius = 0;  ///< To the middle of the tube.
    float tube = 0;    ///< The tube's own radius.
    glm::vec3 normal{0, 0, 1};

    bool operator==(const TorusShape&) const = default;
};

/// A line through points, filled evenly by length. Outward is along it.
struct PathShape {
    std::vector<glm::vec3> points{};
    bool smooth = true;   ///< Joins them by a spline.
    bool closed = false;  ///< Leads from the last back to the first.

    bool operator==(const PathShape&) const = default;
};

using Shape = std::variant<PointShape, LineShape, RectangleShape, CircleShape, BoxShape, SphereShape, ConeShape,
                           ClustersShape, MeshShape, ImageShape, ArcShape, HemisphereShape, TorusShape, PathShape>;

}  // namespace spindrift
