#pragma once

#include "rendering/visibility.hpp"

#include <array>
#include <bit>

namespace spindrift {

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

}  // namespace spindrift
