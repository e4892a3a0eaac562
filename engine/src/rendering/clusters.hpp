#pragma once

#include "rendering/piece.hpp"

namespace spindrift {

/// Finds the sorted pieces whose particles may lie among each other, and so must be sorted together and drawn in one
/// call. Smokes that are apart stay apart, so that other effects can be drawn between them.
class Clusters {
public:
    /// Takes the pieces in their order by instance. It gives each its cluster, and reorders them so that those of a
    /// cluster are together, at the place of the last. What an instance draws after a sorted emitter waits for that
    /// too.
    void gather(std::vector<Piece>& pieces);

private:
    struct Open {
        std::size_t piece;
        Footprint footprint;
    };

    void link(std::vector<Piece>& pieces);
    void splitUnmixable(std::vector<Piece>& pieces);

    std::vector<std::size_t> sorted_;
    std::vector<Open> open_;
};

}  // namespace spindrift
