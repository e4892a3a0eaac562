#pragma once

#include "resources/loaded_effect.hpp"

namespace spindrift {

/// Gives a box in the world about all that one instance of a node draws, with sizes in pixels as zero.
Bounds drawnBounds(const TreeContext& context, const TreeState& state, const TreeNode& node);

/// Where something can be in a view.
struct Footprint {
    glm::vec2 min{-1};  ///< These are in normalised device coordinates, and within the viewport.
    glm::vec2 max{1};
    float nearest = 0;  ///< These are distances in front of the camera.
    float farthest = 0;

    bool overlapsOnScreen(const Footprint& other) const {
        return glm::all(glm::lessThanEqual(glm::max(min, other.min), glm::min(max, other.max)));
    }
    void include(const Footprint& other) {
        *this = {glm::min(min, other.min), glm::max(max, other.max), std::min(nearest, other.nearest),
                 std::max(farthest, other.farthest)};
    }
};

/// Gives none only if nothing of one instance's node can reach the viewport.
std::optional<Footprint> footprintOf(const TreeContext& context, const TreeState& state, const TreeNode& node,
                                     const glsl::Camera& camera);

/// Whether any of an instance's particles could be in view, had it any.
bool mayBeSeen(const LoadedEffect& effect, const Instance& instance, const glsl::Camera& camera, std::uint32_t layers);

}  // namespace spindrift
