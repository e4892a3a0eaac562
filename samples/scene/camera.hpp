#pragma once

#include <spindrift/engine.hpp>

#include <span>

namespace spindrift::samples {

/// A surface is what is drawn into: a window, a part of one, or a picture.
struct Surface {
    glm::ivec2 size{1280, 720};  ///< It is in framebuffer pixels, and neither side is zero.
    float pixelRatio = 1;        ///< Framebuffer pixels in a logical pixel.

    bool operator==(const Surface&) const = default;
};

struct Sphere {
    glm::vec3 center{0};
    float radius = 0;
};

/// A part of what a camera sees, which is enlarged to fill the surface.
struct Crop {
    glm::vec2 center{0};  ///< It is in normalised device coordinates.
    float magnification = 1;
};

/// The camera of an effect's preview, which a user can then move. It always looks at its target, with +y up.
class Camera {
public:
    /// The effect must be valid. If its preview has no camera, this one frames the spheres or, with none, the effect's
    /// bounds.
    explicit Camera(const Effect& effect, std::span<const Sphere> extent = {});

    /// Turns about the target: x about the vertical, y upwards, in radians.
    void orbit(glm::vec2 radians);
    /// Slides the view, so that what lies in the target's plane moves by this share of the surface, right and down.
    void pan(const Surface& surface, glm::vec2 share);
    /// Pans and zooms until the spheres, of which there must be at least one, fill the view.
    void focus(const Surface& surface, std::span<const Sphere> spheres);
    /// A factor above 1 shows more.
    void zoom(float factor);
    /// Switches between perspective and orthographic. What lies in the target's plane keeps its size.
    void toggleProjection() { perspective_ = !perspective_; }
    /// The stage keeps its size.
    void setCrop(const Crop& crop) { crop_ = crop; }

    View view(const Surface& surface) const;
    bool isPerspective() const { return perspective_; }
    /// Returns the height that is in view at the target, in world units.
    float seenHeight(const Surface& surface) const { return stageSize(surface).y * zoom_; }
    /// Returns the present view as an effect file holds it, in numbers of few digits.
    PreviewCamera asPreview(const Surface& surface) const;
    /// Returns the width and height that the preview shows at the target, in world units. Moving the camera does not
    /// change them.
    glm::vec2 stageSize(const Surface& surface) const;
    /// Returns the point in the target's plane that is seen at a place on the surface, from (0, 0) at the top left to
    /// (1, 1) at the bottom right.
    glm::vec3 pointAt(const Surface& surface, glm::vec2 place) const;

private:
    void aim(const PreviewCamera& camera);
    glm::vec2 centerOn(std::span<const Sphere> spheres);
    float frustumSlope() const;
    glm::mat4 rotation() const;

    glm::vec3 target_{0};
    glm::vec2 angles_{0};  ///< These are as in orbit(), and zero looks down -z.
    glm::vec2 extent_{0};  ///< At least this width and height are in view.
    float fov_ = 50;       ///< The vertical field of view is in degrees.
    float zoom_ = 1;
    Crop crop_{};
    bool perspective_ = true;
    bool pixelUnits_ = false;
};

}  // namespace spindrift::samples
