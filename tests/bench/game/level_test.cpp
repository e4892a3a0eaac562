// The level's budgets of GL calls. They are the same on every machine, so they are tested; times are left to the
// benchmark.
#include "level.hpp"

#include <gtest/gtest.h>

namespace spindrift::bench {
namespace {

constexpr std::size_t maxFeedbackPasses = 20;
constexpr std::size_t maxPrograms = 25;

/// No count of calls depends on the framebuffer's size, and a small one keeps a software rasteriser quick.
constexpr glm::ivec2 framebufferSize{96, 54};

struct Costs {
    LevelCost once;
    LevelCost twice;
};

/// Plays the level on first use, and shares the result between the tests.
const Costs& costs() {
    static const Costs played = [] {
        const Host host(framebufferSize);
        return Costs{playLevel(host, SPINDRIFT_LEVEL_FOLDER, 1), playLevel(host, SPINDRIFT_LEVEL_FOLDER, 2)};
    }();
    return played;
}

// Without this test, an engine that drew nothing or a counter that saw nothing would meet every budget.
TEST(Level, IsDrawnAndCounted) {
    const auto& [once, twice] = costs();
    EXPECT_EQ(once.effects, 30U);
    EXPECT_EQ(twice.effects, 60U);
    EXPECT_GT(once.loading.shadersCompiled, 0U);
    EXPECT_GT(once.loading.programsLinked, 0U);
    EXPECT_GT(once.feedbackPasses, 0U);
    EXPECT_GT(once.drawCalls, once.feedbackPasses);
    EXPECT_GT(once.meanFragments, 0U);
    EXPECT_GT(twice.meanFragments, once.meanFragments);
}

TEST(Level, MakesFewFeedbackPassesInEveryFrame) {
    EXPECT_LE(costs().once.feedbackPasses, maxFeedbackPasses);
}

TEST(Level, MakesNoMorePassesWithTwiceTheEffects) {
    EXPECT_LE(costs().twice.feedbackPasses, costs().once.feedbackPasses);
}

TEST(Level, LinksFewPrograms) {
    for (const LevelCost& cost : {costs().once, costs().twice}) {
        EXPECT_LE(cost.loading.programsLinked + cost.playing.programsLinked, maxPrograms) << cost.effects << " effects";
    }
}

TEST(Level, CompilesNothingAfterLoading) {
    for (const LevelCost& cost : {costs().once, costs().twice}) {
        EXPECT_EQ(cost.playing.shadersCompiled, 0U) << cost.effects << " effects";
        EXPECT_EQ(cost.playing.programsLinked, 0U) << cost.effects << " effects";
    }
}

}  // namespace
}  // namespace spindrift::bench
