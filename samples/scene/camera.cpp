#include "scene/camera.hpp"

#include "scene/timeline.hpp"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

namespace spindrift::samples {
namespace {

constexpr float frameMargin = 1.12F;
constexpr float maxZoom = 100;
/// A perspective camera's near plane is this many times nearer than the target. An orthographic one sees this many view
/// heights on either side of the target.
constexpr float depthRange = 100;

/// The default camera looks down by this many degrees on an effect that lies on the ground.
constexpr float lookingDownDegrees = 22;

std::vector<Sphere> cornersOf(const Bounds& box) {
    std::vector<Sphere> corners;
    for (const float x : {box.min.x, box.max.x}) {
        for (const float y : {box.min.y, box.max.y}) {
            for (const float z : {box.min.z, box.max.z}) corners.push_back({{x, y, z}});
        }
    }
    return corners;
}

Bounds boxAround(std::span<const Sphere> spheres, const glm::mat3& rotation) {
    Bounds box{glm::vec3(std::numeric_limits<float>::max()), glm::vec3(std::numeric_limits<float>::lowest())};
    for (const Sphere& sphere : spheres) {
        const glm::vec3 center = rotation * sphere.center;
        box = {glm::min(box.min, center - sphere.radius), glm::max(box.max, center + sphere.radius)};
    }
    return box;
}

/// Returns whether a level camera would see much of the effect edge on.
bool liesFlat(const Effect& effect, std::span<const Sphere> spheres) {
    const auto facesUp = [](const Emitter& emitter) {
        const FaceFree* const free = std::get_if<FaceFree>(&emitter.look.facing);
        return free != nullptr && std::abs(free->normal.y) > std::hypot(free->normal.x, free->normal.z);
    };
    const Bounds box = boxAround(spheres, glm::mat3(1));
    const glm::vec3 size = box.max - box.min;
    return effect.preview.ground || std::min(size.x, size.z) > 2 * size.y ||
           std::any_of(effect.emitters.begin(), effect.emitters.end(), facesUp);
}

}  // namespace

Camera::Camera(const Effect& effect, std::span<const Sphere> extent) : pixelUnits_(effect.preview.pixelUnits) {
    if (effect.preview.camera) {
        aim(*effect.preview.camera);
    } else if (!pixelUnits_) {
        const std::vector<Sphere> corners =
            extent.empty() ? cornersOf(boundsOf(effect, settlingTime(effect))) : std::vector<Sphere>();
        if (extent.empty()) extent = corners;
        if (liesFlat(effect, extent)) angles_.y = glm::radians(lookingDownDegrees);
        extent_ = centerOn(extent);
        if (std::max(extent_.x, extent_.y) <= 0) extent_ = glm::vec2(1);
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

/// Moves the target to the middle of the spheres, and returns the width and height that must be in view there.
glm::vec2 Camera::centerOn(std::span<const Sphere> spheres) {
    // What is nearer than the target looks larger. That is allowed for as on a surface of this width over height.
    constexpr float usualAspect = 16.0F / 9;
    const glm::mat3 viewFromWorld(rotation());
    const Bounds box = boxAround(spheres, viewFromWorld);
    const glm::vec3 middle = (box.min + box.max) / 2.0F;
    target_ = glm::transpose(viewFromWorld) * middle;
    const glm::vec2 growth = perspective_ ? frustumSlope() * glm::vec2(usualAspect, 1) : glm::vec2(0);
    glm::vec2 needed(0);
    for (const Sphere& sphere : spheres) {
        const glm::vec3 offset = viewFromWorld * sphere.center - middle;
        const glm::vec2 across = 2.0F * (glm::abs(glm::vec2(offset)) + sphere.radius);
        needed = glm::max(needed, frameMargin * across + growth * std::max(offset.z, 0.0F));
    }
    return needed;
}

void Camera::focus(const Surface& surface, std::span<const Sphere> spheres) {
    const glm::vec2 factors = centerOn(spheres) / stageSize(surface);
    // A single point has no size to fit.
    if (const float factor = std::max(factors.x, factors.y); factor > 0) zoom(factor / zoom_);
}

void Camera::pan(const Surface& surface, glm::vec2 share) {
    target_ = pointAt(surface, 0.5F - share);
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

PreviewCamera Camera::asPreview(const Surface& surface) const {
    constexpr float stepsPerHeight = 300;
    const float height = seenHeight(surface);
    const float stepsPerUnit = std::pow(10.0F, std::ceil(std::log10(stepsPerHeight / height)));
    // Adding zero turns -0 into 0.
    const auto rounded = [&](auto value) { return glm::round(value * stepsPerUnit) / stepsPerUnit + 0.0F; };
    const glm::vec3 backward = glm::transpose(rotation())[2];
    PreviewCamera camera{rounded(target_ + backward * height / frustumSlope()), rounded(target_)};
    if (perspective_) camera.fov = fov_;
    if (!perspective_) camera.height = rounded(height);
    return camera;
}

glm::vec2 Camera::stageSize(const Surface& surface) const {
    const glm::vec2 pixels(surface.size);
    if (pixelUnits_) return pixels / surface.pixelRatio;
    const float aspect = pixels.x / pixels.y;
    const float height = std::max(extent_.y, extent_.x / aspect);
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
