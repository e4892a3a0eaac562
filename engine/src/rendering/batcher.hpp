#pragma once

#include "rendering/piece.hpp"
#include "rendering/screen_cells.hpp"

#include <array>

namespace spindrift {

/// Puts pieces into as few draws as give the same picture as their order does. A piece joins the earliest draw of its
/// state that it can reach without passing anything that it covers on screen, unless their blends commute.
class Batcher {
public:
    /// Gives each piece its draw, and reorders them so that those of a draw are together.
    void batch(std::vector<Piece>& pieces);

private:
    static constexpr int cellsPerSide = ScreenCells::perSide;

    /// Each cell counts the draws up to the last that has put a piece of one BlendKind in its part of the screen.
    struct Coverage {
        std::array<int, std::size_t{cellsPerSide} * cellsPerSide> cells{};
        int anywhere = 0;  ///< This counts the same for the whole screen.

        void forEachCell(const Footprint& footprint, const auto& visit);
    };

    std::size_t place(std::span<const Piece> cluster);

    std::array<Coverage, 3> coverageOfKinds_{};
    std::vector<std::optional<DrawState>> draws_;  ///< A draw that mixes states has none, and takes no more pieces.
};

}  // namespace spindrift
