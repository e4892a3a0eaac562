#pragma once

#include <spindrift/engine.hpp>

namespace spindrift::samples {

/// What is drawn into: a window, a part of one, or a picture.
struct Surface {
    glm::ivec2 size{1280, 720};  ///< In framebuffer pixels; neither side is zero.
    float pixelRatio = 1;        ///< Framebuffer pixels in a logical pixel.

    bool operator==(const Surface&) const = default;
};

/// The camera of an effect's preview, which a user can then move. It always looks at its target, with +y up.
class Camera {
public:
    /// For a valid effect. With no camera in its preview, it frames the effect.
    explicit Camera(const Effect& effect);

    /// Turns about the target: x about the vertical, y upwards, in radians.
    void orbit(glm::vec2 radians);
    /// A factor above 1 shows more.
    void zoom(float factor);
    /// Switches between perspective and orthographic. What lies in the target's plane keeps its size.
    void toggleProjection() { perspective_ = !perspective_; }

    View view(const Surface& surface) const;
    /// The units that the preview shows across and up, at the target. Moving the camera does not change it.
    glm::vec2 stageSize(const Surface& surface) const;
    /// The point in the target's plane that is seen at a place on the surface: (0, 0) top left, (1, 1) bottom right.
    glm::vec3 pointAt(const Surface& surface, glm::vec2 place) const;

private:
    void aim(const PreviewCamera& camera);
    void frame(const Bounds& bounds);
    float slope() const;
    glm::mat4 rotation() const;

    glm::vec3 target_{0};
    glm::vec2 angles_{0};  ///< As in orbit(); zero looks down -z.
    glm::vec2 extent_{0};  ///< The least that is seen across and up.
    float relief_ = 0;     ///< How far in front of the target `extent_` must be seen.
    float fov_ = 50;       ///< Degrees.
    float zoom_ = 1;
    bool perspective_ = true;
    bool pixelUnits_ = false;
};

}  // namespace spindrift::samples
