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

void Batcher::Coverage::forEachCell(const Footprint& footprint, const auto& visit) {
    const glm::ivec2 first = ScreenCells::cellOf(footprint.min);
    const glm::ivec2 last = ScreenCells::cellOf(footprint.max);
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) visit(cells[y * cellsPerSide + x]);
    }
}

void Batcher::batch(std::vector<Piece>& pieces) {
    coverageOfKinds_.fill({});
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
    Coverage& own = coverageOfKinds_[static_cast<std::size_t>(kind)];
    const int gap = cluster.front().isSorted() ? 0 : 1;
    int earliest = 0;
    for (Coverage& other : coverageOfKinds_) {
        if (other.anywhere <= earliest || (&other == &own && kind != BlendKind::Ordered)) continue;
        other.forEachCell(footprint, [&](int cell) { earliest = std::max(earliest, cell); });
    }
    auto draw = draws_.begin() + (earliest - std::min(earliest, gap));
    draw = state ? std::find(draw, draws_.end(), state) : draws_.end();
    if (draw == draws_.end()) draw = draws_.insert(draw, state);

    const auto number = static_cast<int>(draw - draws_.begin() + 1);
    own.forEachCell(footprint, [number](int& cell) { cell = std::max(cell, number); });
    own.anywhere = std::max(own.anywhere, number);
    return number - 1;
}

}  // namespace spindrift
