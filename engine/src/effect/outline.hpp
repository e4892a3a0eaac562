#pragma once

#include <spindrift/effect.hpp>

// The extent of meshes and images as shapes.
namespace spindrift {

/// Takes a point of the file to `scale * point + shift` in the instance.
struct Fit {
    float scale = 1;
    glm::vec3 shift{0};
};

Fit fitOf(const MeshShape& shape);
/// A point of an image is in pixels, from its centre.
Fit fitOf(const ImageShape& shape);

inline bool isOpaque(const ImageShape& shape, std::size_t pixel) {
    return static_cast<float>(shape.file.data->rgba[4 * pixel + 3]) >= 255 * shape.threshold;
}

Bounds extentOf(const MeshShape& shape);
Bounds extentOf(const ImageShape& shape);

/// A valid effect with its meshes, image shapes and grids cut down to their extremes. That leaves every bound as it
/// was, and makes it cheap enough to ask for in each frame.
Effect outlineOf(Effect effect);

}  // namespace spindrift
