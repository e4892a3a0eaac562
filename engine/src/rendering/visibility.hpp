#pragma once

#include "resources/loaded_effect.hpp"

#include <bit>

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

/// The cells of a coarse grid over the viewport that some footprints touch.
class ScreenCells {
public:
    static constexpr int perSide = 32;

    /// Gives the cell that holds a point in normalised device coordinates.
    static glm::ivec2 cellOf(const glm::vec2& point) {
        return glm::clamp(glm::ivec2((point + 1.0F) * (0.5F * perSide)), 0, perSide - 1);
    }

    void include(const Footprint& footprint) {
        const glm::ivec2 first = cellOf(footprint.min);
        const glm::ivec2 last = cellOf(footprint.max);
        for (int y = first.y; y <= last.y; ++y) rows_[y] |= (~0U << first.x) & (~0U >> (perSide - 1 - last.x));
    }
    void include(const ScreenCells& other) {
        for (int y = 0; y < perSide; ++y) rows_[y] |= other.rows_[y];
    }
    bool overlaps(const ScreenCells& other) const {
        std::uint32_t shared = 0;
        for (int y = 0; y < perSide; ++y) shared |= rows_[y] & other.rows_[y];
        return shared != 0;
    }
    /// Calls visit(first, end) for rectangles of cells that together hold each of them once.
    void forEachRectangle(const auto& visit) const {
        for (int y = 0, endY = 0; y < perSide; y = endY) {
            while (endY < perSide && rows_[endY] == rows_[y]) ++endY;
            for (int x = 0; x < perSide && rows_[y] >> x != 0;) {
                x += std::countr_zero(rows_[y] >> x);
                const int endX = x + std::countr_one(rows_[y] >> x);
                visit(glm::ivec2(std::exchange(x, endX), y), glm::ivec2(endX, endY));
            }
        }
    }

private:
    std::array<std::uint32_t, perSide> rows_{};
};

/// Gives none only if nothing of one instance's node can reach the viewport.
std::optional<Footprint> footprintOf(const TreeContext& context, const TreeState& state, const TreeNode& node,
                                     const glsl::Camera& camera);

/// Whether any of an instance's particles could be in view, had it any.
bool mayBeSeen(const LoadedEffect& effect, const Instance& instance, const glsl::Camera& camera, std::uint32_t layers);

}  // namespace spindrift
