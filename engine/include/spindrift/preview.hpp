#pragma once

#include <spindrift/value.hpp>

#include <optional>
#include <string>

namespace spindrift {

/// At most one of `fov`, `height` and `width` is given; with none, `fov` is 50.
struct PreviewCamera {
    glm::vec3 position{0, 0, 10};
    glm::vec3 target{0};
    std::optional<float> fov{};     ///< Perspective: the vertical field of view in degrees.
    std::optional<float> height{};  ///< Orthographic: the units seen from bottom to top.
    std::optional<float> width{};   ///< Orthographic: the units seen from left to right.

    bool operator==(const PreviewCamera&) const = default;
};

/// How a viewer shows the effect. The engine does not read it: a host brings its own camera.
struct Preview {
    std::string description{};  ///< One line, for a gallery.
    Color background{0, 0, 0, 1};
    std::optional<PreviewCamera> camera{};  ///< None frames the effect.
    bool pixelUnits = false;                ///< An orthographic view in which one unit is one logical pixel.
    glm::vec3 pointer{0};                   ///< Where the pointer is when there is no window.
    bool burstOnClick = false;              ///< A click fires each emitter's first burst again, at the pointer.
    std::optional<float> ground{};          ///< The height of a floor.
    bool obstacles = false;                 ///< Shows the colliders as solids.
    float bloom = 0;                        ///< How much bright light bleeds.

    bool operator==(const Preview&) const = default;
};

}  // namespace spindrift
