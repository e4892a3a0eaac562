#include "scene/camera.hpp"

#include "scene/timeline.hpp"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include <algorithm>
#include <cmath>

namespace spindrift::samples {
namespace {

constexpr float frameMargin = 1.1F;
constexpr float maxZoom = 100;
/// A perspective camera's near plane is this many times nearer than the target. An orthographic one sees this many view
/// heights on either side of the target.
constexpr float depthRange = 100;

}  // namespace

Camera::Camera(const Effect& effect) : pixelUnits_(effect.preview.pixelUnits) {
    if (effect.preview.camera) {
        aim(*effect.preview.camera);
    } else if (!pixelUnits_) {
        frame(boundsOf(effect, settlingTime(effect)));
    }
    if (pixelUnits_) perspective_ = false;
}

void Camera::aim(const PreviewCamera& camera) {
    const glm::vec3 offset = camera.position - camera.target;
    target_ = camera.target;
    angles_ = {std::atan2(offset.x, offset.z), std::atan2(offset.y, std::hypot(offset.x, offset.z))};
    fov_ = camera.fov.value_or(fov_);
    perspective_ = !camera.width && !camera.height;
    extent_ = perspective_ ? glm::vec2(0, glm::length(offset) * frustumSlope())
                           : glm::vec2(camera.width.value_or(0), camera.height.value_or(0));
}

void Camera::frame(const Bounds& bounds) {
    const glm::vec3 size = bounds.max - bounds.min;
    target_ = bounds.min + size / 2.0F;
    extent_ = std::max(size.x, size.y) > 0 ? glm::vec2(size) * frameMargin : glm::vec2(1);
    halfDepth_ = size.z / 2;
}

void Camera::orbit(glm::vec2 radians) {
    angles_ += radians;
    angles_.y = std::clamp(angles_.y, -glm::half_pi<float>(), glm::half_pi<float>());
}

void Camera::zoom(float factor) {
    zoom_ = std::clamp(zoom_ * factor, 1 / maxZoom, maxZoom);
}

View Camera::view(const Surface& surface) const {
    const glm::vec2 seen = stageSize(surface) * zoom_;
    const float distance = seen.y / frustumSlope();
    const float depth = seen.y * depthRange;
    const glm::mat4 viewFromWorld =
        glm::translate(glm::translate(glm::mat4(1), {0, 0, -distance}) * rotation(), -target_);
    const glm::mat4 clipFromView =
        perspective_ ? glm::infinitePerspective(glm::radians(fov_), seen.x / seen.y, distance / depthRange)
                     : glm::ortho(-seen.x / 2, seen.x / 2, -seen.y / 2, seen.y / 2, distance - depth, distance + depth);
    const glm::mat4 croppedFromClip =
        glm::translate(glm::scale(glm::mat4(1), {crop_.magnification, crop_.magnification, 1}), {-crop_.center, 0});
    return {viewFromWorld, croppedFromClip * clipFromView, surface.size, surface.pixelRatio * crop_.magnification};
}

glm::vec2 Camera::stageSize(const Surface& surface) const {
    const glm::vec2 pixels(surface.size);
    if (pixelUnits_) return pixels / surface.pixelRatio;
    const float aspect = pixels.x / pixels.y;
    const float height = std::max(extent_.y, extent_.x / aspect) + halfDepth_ * frustumSlope();
    return {height * aspect, height};
}

glm::vec3 Camera::pointAt(const Surface& surface, glm::vec2 place) const {
    const glm::vec2 offset = glm::vec2(place.x - 0.5F, 0.5F - place.y) * stageSize(surface) * zoom_;
    return target_ + glm::vec3(glm::transpose(rotation()) * glm::vec4(offset, 0, 0));
}

/// Returns the height that the perspective view shows at a distance of 1.
float Camera::frustumSlope() const {
    return 2 * std::tan(glm::radians(fov_) / 2);
}

/// Returns the rotation from the world's axes to the view's. Unlike a look-at matrix, it can look straight down.
glm::mat4 Camera::rotation() const {
    return glm::rotate(glm::rotate(glm::mat4(1), angles_.y, {1, 0, 0}), -angles_.x, {0, 1, 0});
}

}  // namespace spindrift::samples
