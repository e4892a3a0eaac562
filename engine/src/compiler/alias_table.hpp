#pragma once

#include <cstdint>
#include <vector>

namespace spindrift {

/// One entry of an alias table: a uniform pick of it stands with the chance `keep`, and otherwise becomes `alias`.
struct Odds {
    float keep = 1;
    std::uint32_t alias = 0;
};

/// The weights must not be negative, nor all zero. Vose, "A Linear Algorithm for Generating Random Numbers with a Given
/// Distribution", IEEE TSE 17(9), 1991.
std::vector<Odds> aliasTable(std::vector<double> weights);

}  // namespace spindrift
