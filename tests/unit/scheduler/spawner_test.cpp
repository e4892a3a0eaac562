#include "scheduler/spawner.hpp"

#include "scheduler/birth_history.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>

namespace spindrift {
namespace {

/// The numbers are in sixteenths, so that events often coincide with each other and with the ends of steps.
Spawn randomSpawn(std::mt19937& random) {
    const auto sixteenths = [&](unsigned most) { return static_cast<double>(1 + random() % most) / 16; };
    Spawn spawn{.rate = sixteenths(800), .delay = sixteenths(16) - 1.0 / 16};
    if (random() % 2 == 0) spawn.duration = sixteenths(40);
    if (random() % 2 == 0) spawn.period = sixteenths(40);
    for (auto n = random() % 3; n > 0; --n) {
        Burst& burst =
            spawn.bursts.emplace_back(Burst{sixteenths(30) - 1.0 / 16, static_cast<std::uint32_t>(random() % 4)});
        if (random() % 2 == 0) burst.interval = sixteenths(12);
        if (burst.interval && random() % 2 == 0) burst.cycles = 1 + random() % 4;
    }
    return spawn;
}

/// Follows the rules of the format literally.
std::vector<double> literalBirthTimes(const Spawn& spawn, double end) {
    std::vector<double> times;
    const double cycle = spawn.period.value_or(1e6);
    double running = 0;
    int k = 1;
    for (double start = spawn.delay; start <= end; start += cycle) {
        const double on = std::min({spawn.duration.value_or(cycle), cycle, end - start});
        for (; k <= (running + on) * spawn.rate; ++k) times.push_back(start + k / spawn.rate - running);
        running += on;
        for (const Burst& burst : spawn.bursts) {
            for (std::uint32_t n = 0; n < (burst.interval ? burst.cycles.value_or(1000) : 1); ++n) {
                const double at = burst.time + n * burst.interval.value_or(0);
                if (at < cycle && start + at <= end) times.insert(times.end(), burst.count, start + at);
            }
        }
    }
    std::sort(times.begin(), times.end());
    return times;
}

std::vector<BirthRun> runsInSteps(const Schedule& spawn, double end, int steps) {
    Spawner spawner;
    Clock clock;
    std::vector<BirthRun> runs;
    for (int i = 0; i < steps; ++i) {
        clock.advance(end / steps);
        spawner.runTo(spawn, clock.seconds(), runs);
    }
    return runs;
}

TEST(Spawner, ListsTheBirthsOfAnyScheduleInOrderAtAnyStep) {
    std::mt19937 random(1);
    for (int trial = 0; trial < 300; ++trial) {
        const Schedule spawn{randomSpawn(random)};
        const std::vector<double> expected = literalBirthTimes(spawn, 5);
        for (const int steps : {1, 7, 80, 300}) {
            std::size_t id = 0;
            for (const BirthRun& run : runsInSteps(spawn, 5, steps)) {
                ASSERT_EQ(run.firstId, id);
                ASSERT_LE(run.endId(), expected.size()) << "trial " << trial;
                for (std::uint64_t n = 0; n < run.count; ++n) ASSERT_NEAR(run.timeOf(n), expected[id++], 1e-8) << trial;
            }
            ASSERT_EQ(id, expected.size()) << "trial " << trial << " in " << steps << " steps";
        }
    }
}

TEST(Spawner, SkippingNumbersAsManyBirthsAsRunning) {
    std::mt19937 random(2);
    for (int trial = 0; trial < 300; ++trial) {
        const Schedule spawn{randomSpawn(random)};
        Spawner spawner;
        spawner.skipTo(spawn, 2.5);
        spawner.skipTo(spawn, 20);
        ASSERT_EQ(spawner.born(), literalBirthTimes(spawn, 20).size()) << "trial " << trial;
    }
}

TEST(BirthHistory, CountsTheBirthsUpToAnyTick) {
    std::mt19937 random(3);
    for (int trial = 0; trial < 100; ++trial) {
        const Schedule spawn{randomSpawn(random)};
        const std::vector<double> times = literalBirthTimes(spawn, 5);
        BirthHistory history;
        for (const BirthRun& run : runsInSteps(spawn, 5, 300)) history.append(run);
        for (Ticks tick = 0; tick <= ticksAt(5); tick += 4096) {
            const auto expected =
                std::count_if(times.begin(), times.end(), [&](double t) { return ticksAt(t) <= tick; });
            ASSERT_EQ(history.bornBy(tick), static_cast<std::uint64_t>(expected)) << "trial " << trial;
            history.forget(expected);
        }
    }
}

TEST(Clock, DoesNotDriftInADay) {
    Clock clock;
    for (int i = 0; i < 24 * 3600 * 60; ++i) clock.advance(1.0 / 60);
    EXPECT_NEAR(clock.seconds(), 24 * 3600, 1e-10);
}

}  // namespace
}  // namespace spindrift
