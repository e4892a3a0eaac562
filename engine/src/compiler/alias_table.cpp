#include "compiler/alias_table.hpp"

#include <numeric>

namespace spindrift {

std::vector<Odds> aliasTable(std::vector<double> weights) {
    const double mean = std::accumulate(weights.begin(), weights.end(), 0.0) / static_cast<double>(weights.size());
    std::vector<Odds> table(weights.size());
    std::vector<std::uint32_t> light;
    std::vector<std::uint32_t> heavy;
    for (std::uint32_t i = 0; i < weights.size(); ++i) {
        table[i].alias = i;
        (weights[i] < mean ? light : heavy).push_back(i);
    }
    // Each light entry is topped up to the mean from a heavy one, which may turn light in its turn.
    while (!light.empty() && !heavy.empty()) {
        const std::uint32_t taker = light.back();
        const std::uint32_t giver = heavy.back();
        light.pop_back();
        table[taker] = {static_cast<float>(weights[taker] / mean), giver};
        weights[giver] -= mean - weights[taker];
        if (weights[giver] < mean) {
            heavy.pop_back();
            light.push_back(giver);
        }
    }
    return table;
}

}  // namespace spindrift
