#pragma once

#include <glm/mat4x4.hpp>

#include <cstdint>
#include <optional>
#include <vector>

namespace spindrift {

// The colours here are in the framebuffer's colour space.

/// For Look::lighting.
struct Light {
    /// In which it shines, in the world. The default comes from above whichever way is up.
    glm::vec3 direction{-0.4F, -0.8F, -0.45F};
    glm::vec3 color{0.7F};
    glm::vec3 ambient{0.3F};
};

/// For Look::lighting. At a distance d it gives color / d^2, times (1 - (d / range)^4)^2 so that it ends at its range.
struct PointLight {
    glm::vec3 position{0};
    glm::vec3 color{1};
    float range = 10;
};

/// The share of a particle's own colour that is left at a distance d is the product of the terms below, each of which
/// is 1 by default. The rest becomes `color`, or for a blend that adds or multiplies light, nothing.
struct Fog {
    glm::vec3 color{0};
    /// Linear fog: (end - d) / (end - start), between 0 and 1. It is off unless `end` is beyond `start`.
    float start = 0;
    float end = 0;
    float density = 0;         ///< Exponential fog: e^-(density d).
    float squaredDensity = 0;  ///< e^-(squaredDensity d)^2.
    /// Height fog: e^-(the integral of a density along the way from the eye). That density is `heightDensity` at
    /// `height`, and falls by a factor of e for every 1 / `heightFalloff` units above. Heights are measured along Up.
    float heightDensity = 0;
    float height = 0;
    float heightFalloff = 1;
    bool planar =
        false;  ///< Measures d along the camera's axis, and not from the eye. An orthographic view always does.
};

/// What drawing must know of the host's framebuffer.
struct FramebufferInfo {
    /// Its draw buffers are this many colour attachments, in order. Particles go to the first, and leave the rest
    /// alone.
    int colorAttachments = 1;
    bool multisampled = false;
};

/// A camera with GL's conventions, perspective or orthographic.
struct View {
    glm::mat4 viewFromWorld{1};
    glm::mat4 clipFromView{1};
    glm::ivec2 viewportSize{0};  ///< Of the viewport that the host has set, in framebuffer pixels.
    float pixelRatio = 1;        ///< Framebuffer pixels in a logical pixel.
    /// A GL_TEXTURE_2D with the depth of the host's scene over the viewport, or 0. It must not be attached to the bound
    /// framebuffer. Reversed Z needs no setting: it follows from the projection.
    unsigned depthTexture = 0;
    bool depthZeroToOne = false;  ///< Whether clip depth runs from 0, as after glClipControl, rather than from -1.
    Light light{};
    std::uint32_t layers = ~0U;             ///< It shows the instances whose layers share a bit with these.
    std::vector<PointLight> pointLights{};  ///< At most limits::pointLights.
    Fog fog{};
    bool upright =
        false;  ///< Sprites that face the camera keep their tops toward the world's up when the camera rolls.
    /// With none, the engine asks GL. Under HostState::Reset it does not, and takes the defaults.
    std::optional<FramebufferInfo> framebuffer{};
    /// A GL_TEXTURE_2D with a copy of the scene's colour over the viewport, or 0. Material::distortion bends it, and
    /// without it draws only the surface's own colour.
    unsigned colorTexture = 0;
    /// Emitters with Look::lowResolution are drawn with this many times fewer pixels each way, from 1 to 4.
    int lowResolutionDivisor = 2;
};

}  // namespace spindrift
