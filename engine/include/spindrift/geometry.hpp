#pragma once

#include <spindrift/value.hpp>

#include <cstdint>
#include <variant>

namespace spindrift {

// What a particle can be drawn as, besides a sprite or a mesh from a file. The built-in meshes are 1 wide at size 1.

/// It lies in the xy plane, as a sprite does. Its u runs round it from +x, and its v from the outer edge inward.
struct RingMesh {
    float inner = 0.5F;  ///< The hole's share of the radius.
    std::uint32_t segments = 48;

    bool operator==(const RingMesh&) const = default;
};

/// A part of a ring, which is centred on +y.
struct ArcMesh {
    float inner = 0.5F;
    float angle = 180;  ///< Degrees.
    float taper = 0;    ///< The share of its width that it loses toward each end.
    std::uint32_t segments = 32;

    bool operator==(const ArcMesh&) const = default;
};

/// An open tube about the y axis, 1 high. Its u runs round it, and its v from the top down.
struct CylinderMesh {
    float top = 1;  ///< These multiply the radius at each end.
    float bottom = 1;
    std::uint32_t segments = 32;

    bool operator==(const CylinderMesh&) const = default;
};

/// Its u runs round the y axis, and its v from the top down.
struct SphereMesh {
    std::uint32_t segments = 32;

    bool operator==(const SphereMesh&) const = default;
};

using Primitive = std::variant<RingMesh, ArcMesh, CylinderMesh, SphereMesh>;

/// Stretched, u runs from 0 to 1 along the whole strip. Tiled, it gains 1 for each second of a ribbon, each particle of
/// Look::strip, or each unit of a beam, and Mapping::tiling scales that.
enum class TextureFit { Stretch, Tile };

/// A band that has the look's sprite and material. A sprite that is no image gives its profile across the band.
struct Strip {
    TextureFit fit = TextureFit::Stretch;
    std::optional<glm::vec3> normal{};  ///< Lays it flat across this direction of the instance. None faces the camera.

    bool operator==(const Strip&) const = default;
};

/// A strip from each particle to a point, as wide as the particle's size. All the beams of an instance with the same
/// noise wander alike, so one with a `start` and a `scatter` branches off another.
struct Beam {
    glm::vec3 to{0, 1, 0};
    Space space = Space::Local;  ///< Of that point.
    Strip strip{};
    std::uint32_t segments = 32;
    float noise = 0;      ///< How far it wanders from the straight line. Both its ends stay in place.
    float frequency = 4;  ///< Of the largest kinks, along the whole line.
    float rate = 0;       ///< It takes a new shape this many times a second.
    bool smooth = false;  ///< Makes waves of the kinks, and flows from shape to shape.
    Range start{0};       ///< It covers the line from this share of the way,
    Range length{1};      ///< for this share.
    float scatter = 0;    ///< Its end strays up to this far, and it then has kinks of its own as well.
    float taper = 0;      ///< The share of its width that it has lost at its end.

    bool operator==(const Beam&) const = default;
};

}  // namespace spindrift
