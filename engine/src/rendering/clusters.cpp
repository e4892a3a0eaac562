#include "rendering/clusters.hpp"

#include <algorithm>
#include <tuple>

namespace spindrift {
namespace {

/// Every particle of a draw takes as many vertices as its largest mesh. That may multiply the work by this factor, and
/// add this many vertices more.
constexpr std::size_t mostVertexWaste = 4;
constexpr std::size_t negligibleVertices = 1U << 18U;

/// Clusters are disjoint sets, each named by its last piece.
std::size_t clusterOf(std::vector<Piece>& pieces, std::size_t index) {
    while (pieces[index].cluster != index) index = pieces[index].cluster = pieces[pieces[index].cluster].cluster;
    return index;
}

/// Whether GL's state can be the same for both.
bool canShareCall(const Piece& a, const Piece& b) {
    if (a.instance->priority != b.instance->priority) return false;
    if (a.state == b.state) return true;
    return canMix(a.emitter()) && canMix(b.emitter()) && a.state.blend.source == b.state.blend.source &&
           a.state.blend.destination == b.state.blend.destination && a.state.depthTest == b.state.depthTest &&
           a.writesDepth() == b.writesDepth();
}

bool fitsInOneCall(const std::vector<Piece>& pieces, std::span<const std::size_t> members) {
    std::array<GLuint, limits::mixedTextures> textures{};
    std::size_t records = 0;
    std::size_t vertices = 0;
    std::size_t mostCorners = 0;
    for (const std::size_t index : members) {
        const DrawState& state = pieces[index].state;
        auto* const slot = std::find_if(textures.begin(), textures.end(),
                                        [&](GLuint texture) { return texture == 0 || texture == state.texture; });
        if (state.texture != 0 && slot == textures.end()) return false;
        if (state.texture != 0) *slot = state.texture;
        const std::size_t corners = std::max(state.meshCorners, 6);
        records += pieces[index].segment().size();
        vertices += pieces[index].segment().size() * corners;
        mostCorners = std::max(mostCorners, corners);
    }
    return records * mostCorners <= mostVertexWaste * vertices + negligibleVertices;
}

}  // namespace

void Clusters::gather(std::vector<Piece>& pieces) {
    sorted_.clear();
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        pieces[i].sequence = pieces[i].cluster = i;
        if (pieces[i].isSorted()) sorted_.push_back(i);
    }
    if (sorted_.size() < 2) return;
    link(pieces);
    splitUnmixable(pieces);

    // Until the pieces are numbered again, `draw` is the place at which each is due.
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        const bool follows = !pieces[i].isSorted() && i > 0 && pieces[i - 1].instance == pieces[i].instance;
        pieces[i].draw = follows ? std::max(i, pieces[i - 1].draw) : pieces[i].cluster;
    }
    std::sort(pieces.begin(), pieces.end(), [](const Piece& a, const Piece& b) {
        return std::tuple(a.draw, a.cluster != a.draw, a.sequence) <
               std::tuple(b.draw, b.cluster != b.draw, b.sequence);
    });
    for (std::size_t i = 0; i < pieces.size(); ++i) pieces[i].sequence = i;
}

/// Sweeps from far to near. A cluster is open while the sweep is within its depths.
void Clusters::link(std::vector<Piece>& pieces) {
    std::sort(sorted_.begin(), sorted_.end(), [&](std::size_t a, std::size_t b) {
        return std::pair(pieces[b].footprint.farthest, a) < std::pair(pieces[a].footprint.farthest, b);
    });
    open_.clear();
    for (const std::size_t index : sorted_) {
        const Footprint& own = pieces[index].footprint;
        Open joined{index, own};
        std::erase_if(open_, [&](const Open& other) {
            if (other.footprint.nearest > own.farthest) return true;
            if (!other.footprint.overlapsOnScreen(own) || !canShareCall(pieces[other.piece], pieces[index]))
                return false;
            const auto [first, last] = std::minmax({joined.piece, other.piece});
            joined.piece = pieces[first].cluster = last;
            joined.footprint.include(other.footprint);
            return true;
        });
        open_.push_back(joined);
    }
    for (const std::size_t index : sorted_) pieces[index].cluster = clusterOf(pieces, index);
}

/// A cluster that one call cannot draw becomes one for each state.
void Clusters::splitUnmixable(std::vector<Piece>& pieces) {
    std::sort(sorted_.begin(), sorted_.end(), [&](std::size_t a, std::size_t b) {
        return std::pair(pieces[a].cluster, a) > std::pair(pieces[b].cluster, b);
    });
    for (auto first = sorted_.begin(), last = first; first != sorted_.end(); first = last) {
        last = std::find_if(first, sorted_.end(), [&](std::size_t i) { return pieces[i].cluster != *first; });
        const std::span<const std::size_t> members(&*first, last - first);
        if (fitsInOneCall(pieces, members)) continue;
        for (const std::size_t index : members) {
            pieces[index].cluster = *std::find_if(members.begin(), members.end(), [&](std::size_t other) {
                return pieces[other].state == pieces[index].state;
            });
        }
    }
}

}  // namespace spindrift
