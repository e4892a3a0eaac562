#include "rendering/batcher.hpp"

#include <algorithm>

namespace spindrift {
namespace {

BlendKind blendKindOf(const Piece& piece) {
    using Factor = BlendFactor;
    const auto [source, destination, premultiply] = piece.emitter().render.blend;
    if (piece.writesDepth()) return BlendKind::Ordered;
    if (destination == Factor::One && (source == Factor::One || source == Factor::SourceAlpha))
        return BlendKind::Adding;
    const bool multiplies = source == Factor::DestinationColor &&
                            (destination == Factor::OneMinusSourceAlpha || destination == Factor::Zero);
    return multiplies ? BlendKind::Multiplying : BlendKind::Ordered;
}

}  // namespace

void Batcher::forEachCell(const Footprint& footprint, const auto& visit) {
    const glm::ivec2 first = ScreenCells::cellOf(footprint.min);
    const glm::ivec2 last = ScreenCells::cellOf(footprint.max);
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) visit(cells_[y * cellsPerSide + x]);
    }
}

void Batcher::batch(std::vector<Piece>& pieces) {
    cells_.fill({});
    anywhere_ = {};
    draws_.clear();
    for (auto first = pieces.begin(), last = first; first != pieces.end(); first = last) {
        last = std::find_if(first, pieces.end(), [&](const Piece& piece) { return piece.cluster != first->cluster; });
        const std::span cluster(&*first, last - first);
        const std::size_t draw = place(cluster);
        for (Piece& piece : cluster) piece.draw = draw;
    }
    std::sort(pieces.begin(), pieces.end(), [](const Piece& a, const Piece& b) {
        return std::pair(a.draw, a.sequence) < std::pair(b.draw, b.sequence);
    });
}

std::size_t Batcher::place(std::span<const Piece> cluster) {
    std::optional<DrawState> state = cluster.front().state;
    BlendKind kind = blendKindOf(cluster.front());
    Footprint footprint = cluster.front().footprint;
    for (const Piece& piece : cluster) {
        if (piece.state != state) state.reset();
        if (blendKindOf(piece) != kind) kind = BlendKind::Ordered;
        footprint.include(piece.footprint);
    }

    // Within a sorted draw depth alone decides, so a cluster joins one only if it covers nothing in it.
    const auto own = static_cast<std::size_t>(kind);
    const std::uint32_t gap = cluster.front().isSorted() ? 0 : 1;
    std::uint32_t earliest = 0;
    for (std::size_t other = 0; other < Cell().size(); ++other) {
        if (anywhere_[other] <= earliest || (other == own && kind != BlendKind::Ordered)) continue;
        forEachCell(footprint, [&](const Cell& cell) { earliest = std::max(earliest, cell[other]); });
    }
    auto draw = draws_.begin() + (earliest - std::min(earliest, gap));
    draw = state ? std::find(draw, draws_.end(), state) : draws_.end();
    if (draw == draws_.end()) draw = draws_.insert(draw, state);

    const auto number = static_cast<std::uint32_t>(draw - draws_.begin() + 1);
    forEachCell(footprint, [&](Cell& cell) { cell[own] = std::max(cell[own], number); });
    anywhere_[own] = std::max(anywhere_[own], number);
    return number - 1;
}

}  // namespace spindrift
