#include "compiler/alias_table.hpp"

#include <gtest/gtest.h>

#include <numeric>

namespace spindrift {
namespace {

TEST(AliasTable, GivesEachEntryItsWeight) {
    const std::vector<double> weights{0, 5, 0.25, 1, 0, 17, 2};
    const std::vector<Odds> table = aliasTable(weights);
    std::vector<double> chances(weights.size());
    for (std::size_t i = 0; i < table.size(); ++i) {
        chances[i] += table[i].keep / 7.0;
        chances[table[i].alias] += (1 - table[i].keep) / 7.0;
    }
    const double sum = std::accumulate(weights.begin(), weights.end(), 0.0);
    for (std::size_t i = 0; i < weights.size(); ++i) EXPECT_NEAR(chances[i], weights[i] / sum, 1e-7);
}

}  // namespace
}  // namespace spindrift
