#pragma once

#include <spindrift/asset.hpp>
#include <spindrift/value.hpp>

#include <array>

namespace spindrift {

// A material shades sprites, meshes and strips alike. Its u runs from left to right, or along a strip, and its v from
// top to bottom.

/// Where a texture lies on a surface. The surface's (u, v) is multiplied by `tiling`, and the rest is added.
struct Mapping {
    glm::vec2 tiling{1};
    glm::vec2 offset{0};
    glm::vec2 scroll{0};        ///< For each second of a particle's age.
    Value slide{0};             ///< Added to u, for a texture that passes over the surface once in a life.
    bool randomOffset = false;  ///< Each particle starts at a place of its own.
    bool repeat = true;         ///< False leaves the surface clear beyond the texture's edges.
    bool polar = false;  ///< First makes u the angle round the middle, in turns, and v the radius, to 1 at the rim.
    float twist = 0;     ///< Then adds this times v to u, which winds a polar mapping into a spiral.

    bool operator==(const Mapping&) const = default;
};

/// A second image, whose channels are numbers and no colours. Erosion and distortion read it too.
struct Mask {
    Asset<Image> file{};
    Mapping mapping{};
    float opacity = 1;  ///< The share of the particle's opacity that depends on its red.
    float warp = 0;     ///< Its red and green move the sprite's u and v by up to this, either way.

    bool operator==(const Mask&) const = default;
};

/// Eats the surface away, starting where the mask's red is least or, with no mask, the sprite's alpha.
struct Erosion {
    Value amount{0};         ///< 0 leaves all of it, and 1 none.
    float softness = 0.05F;  ///< The span of that red over which it fades out.
    float edge = 0;          ///< The span beyond that which takes on `edgeColor`, as far as its alpha says.
    Color edgeColor{1};

    bool operator==(const Erosion&) const = default;
};

/// Light where the surface turns away from the eye, in proportion to (1 - cos)^power.
struct Rim {
    Color color{1};
    float power = 2;
    float centerOpacity = 1;  ///< The surface's own opacity where it faces the eye.

    bool operator==(const Rim&) const = default;
};

/// Shows View::colorTexture through the surface, displaced by the mask's red and green or else along the normal.
struct Distortion {
    float strength = 0.1F;  ///< The greatest displacement, in world units.
    float opacity = 0;      ///< The share of the surface's own colour that is laid over that.

    bool operator==(const Distortion&) const = default;
};

struct Material {
    /// The part of the sprite's image that is used: its left, top, width and height, as shares of the whole.
    std::optional<std::array<float, 4>> region{};
    Mapping mapping{};  ///< For the sprite.
    std::optional<Mask> mask{};
    Gradient gradientMap{};  ///< Replaces the sprite's colour by the one at its brightness.
    std::optional<Erosion> erosion{};
    std::optional<Rim> rim{};
    std::optional<glm::vec2>
        nearFade{};  ///< It is clear up to the first distance from the camera, and whole from the second.
    std::optional<Distortion> distortion{};

    bool operator==(const Material&) const = default;
};

}  // namespace spindrift
