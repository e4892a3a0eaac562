#pragma once

#include <spindrift/color_source.hpp>
#include <spindrift/facing.hpp>
#include <spindrift/geometry.hpp>
#include <spindrift/material.hpp>
#include <spindrift/sprite.hpp>
#include <spindrift/value.hpp>

#include <cstdint>
#include <optional>

namespace spindrift {

enum class BlendFactor {
    Zero,
    One,
    SourceColor,
    OneMinusSourceColor,
    SourceAlpha,
    OneMinusSourceAlpha,
    DestinationAlpha,
    OneMinusDestinationAlpha,
    DestinationColor,
    OneMinusDestinationColor,
    SourceAlphaSaturate,  ///< As a source factor only.
};

/// Which alphas multiply the colour before it is blended: the sprite's and the particle's, the sprite's alone, or none.
enum class Premultiply { Both, SpriteOnly, None };

struct Blend {
    BlendFactor source = BlendFactor::One;
    BlendFactor destination = BlendFactor::OneMinusSourceAlpha;
    Premultiply premultiply = Premultiply::Both;

    static constexpr Blend alpha() { return {}; }
    static constexpr Blend additive() { return {BlendFactor::One, BlendFactor::One}; }
    static constexpr Blend multiply() { return {BlendFactor::DestinationColor, BlendFactor::OneMinusSourceAlpha}; }
    bool operator==(const Blend&) const = default;
};

/// Logical pixels are multiplied by View::pixelRatio, and do not shrink with distance.
enum class SizeUnit { World, Pixels };

/// A band that faces the camera, along the path of a particle's last moments. It is drawn under the sprite, with its
/// blend, and runs out after the particle dies. The "life" of its values is the way from head to tail.
struct Ribbon {
    float duration = 0.5F;        ///< Seconds.
    std::uint32_t segments = 16;  ///< Points are taken at even ages, whatever the frame rate.
    Value width{0.1F};            ///< In Look::sizeUnit.
    ColorValue color{};
    bool inheritColor = true;  ///< Multiplies `color` by the particle's present colour and opacity.
    float softness = 0;        ///< The share of the way from the edge to the middle over which it fades in.
    /// For particles in local space: whether their path is left behind in the world, or goes with the instance. With
    /// none it goes along, unless the particles stand still in the instance and so would have no path there.
    std::optional<Space> space{};
    std::optional<Strip> strip{};  ///< Gives it the look's sprite and material, in place of `softness`.

    bool operator==(const Ribbon&) const = default;
};

/// Cuts an image or a texture into frames, which are read as text is: along the top row first.
struct Flipbook {
    std::uint32_t columns = 1;
    std::uint32_t rows = 1;
    std::optional<std::uint32_t> frames{};  ///< None is all of them.
    std::optional<float> fps{};             ///< Loops at this rate; none plays once in a life.
    bool randomStart = false;               ///< Each particle starts at a frame of its own, and wraps round.
    bool crossfade = false;                 ///< Fades from each frame to the next.
    std::uint32_t first = 0;                ///< The frames start at this cell.

    bool operator==(const Flipbook&) const = default;
};

/// Draws each particle as this mesh, scaled by its size. A sprite other than the default, and a material, lie on it by
/// its own UVs, and it is then lit by its own normals if it has any.
struct ParticleMesh {
    Asset<Mesh> file{};
    bool smooth = false;  ///< Lights it by the mean normal at each vertex, instead of face by face.
    bool colors = false;  ///< Multiplies the particle's colour by the vertex colours.

    bool operator==(const ParticleMesh&) const = default;
};

/// Depth is far to near for the view being drawn, together with the particles of every other emitter that is so sorted.
enum class Sort { Age, Depth };

/// When a colour is held to 0 to 1: never, so that it may be brighter than white; as its start and end are drawn; or
/// after all that changes it. Below zero always counts as zero.
enum class ColorClamp { None, Ends, Result };

/// How a particle is drawn.
struct Look {
    Value size{0.1F};  ///< The sprite's full width. A draw below zero counts as zero.
    SizeUnit sizeUnit = SizeUnit::World;
    ColorValue color{};
    std::optional<ColorSource> colorFrom{};
    Value opacity{1};   ///< Multiplies the colour's alpha.
    Value rotation{0};  ///< Degrees, counter-clockwise on screen.
    Range spin{0};      ///< Degrees a second, added to `rotation`.
    Sprite sprite{};
    Blend blend{};
    bool depthTest = true;  ///< False draws over the host's scene.
    std::optional<Ribbon> ribbon{};
    /// Works out size and colour once in each step instead of at each vertex of each view, for 16 more bytes a record.
    bool precompute = false;
    Facing facing{};
    std::optional<Flipbook> flipbook{};
    std::optional<ParticleMesh> mesh{};
    Sort sort = Sort::Age;
    bool depthWrite = false;              ///< For solid particles. What is less than half opaque is then left out.
    std::optional<float> softDistance{};  ///< Fades a particle out within this distance of View::depthTexture.
    std::optional<float> lighting{};      ///< The share of its colour that depends on View::light.
    bool colorPerChannel = false;         ///< Draws each channel of a range of `color` by itself.
    ColorClamp colorClamp = ColorClamp::None;
    bool fog = true;  ///< False shines through View::fog.
    Value width{1};   ///< These three multiply the size along the particle's own x, y and z.
    Value height{1};
    Value depth{1};
    /// The point that lies at the particle's position and that it turns about, from its middle, in shares of its size.
    /// (0, 0.5, 0) is the top of a sprite.
    glm::vec3 pivot{0};
    Material material{};
    std::optional<Primitive> primitive{};  ///< Draws each particle as a built-in mesh.
    bool twoSided = false;                 ///< Draws the far side of a closed mesh as well.
    std::optional<Strip> strip{};  ///< Draws one strip through the particles in order of birth, as wide as their sizes.
    std::optional<Beam> beam{};
    bool lowResolution = false;  ///< For smoke and other wide, soft particles. See View::lowResolutionDivisor.

    bool operator==(const Look&) const = default;
};

}  // namespace spindrift
