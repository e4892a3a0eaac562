#include "harness/harness.hpp"

#include <rapidcheck.h>

#include <numeric>

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(Properties);

/// One of 1,024 evenly spaced numbers, which shrinks toward `low`.
float anyBetween(float low, float high) {
    return low +
           (high - low) * static_cast<float>(*rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, 1024))) / 1023;
}

bool anyBool() {
    return anyBetween(0, 1) > 0.5F;
}

vec3 anyVector(float size) {
    return {anyBetween(-size, size), anyBetween(-size, size), anyBetween(-size, size)};
}

Range anyRange(float low, float high) {
    const float min = anyBetween(low, high);
    return {min, anyBetween(min, high)};
}

Spawn anySpawn() {
    Spawn spawn{.rate = anyBetween(0, 200), .delay = anyBetween(0, 0.5F)};
    if (anyBool()) spawn.duration = anyBetween(0, 2);
    if (anyBool()) spawn.loop = anyBetween(0.1F, 2);
    if (anyBool()) spawn.bursts.push_back({.time = anyBetween(0, 2), .count = 5});
    if (anyBool()) spawn.bursts.push_back({.time = anyBetween(0, 1), .count = 2, .interval = anyBetween(0.02F, 1)});
    return spawn;
}

Motion anyClosedFormMotion() {
    if (anyBool()) return {.gravity = anyVector(10), .wind = anyVector(3), .drag = std::pow(10.0F, anyBetween(-5, 3))};
    const vec3 axis = anyVector(1);  // Never zero, which is not among the numbers.
    return {
        .gravity = axis * anyBetween(-5, 5),
        .drag = anyBetween(0, 3),
        .orbit = Orbit{.axis = axis, .center = anyVector(2), .speed = anyBetween(-400, 400), .ramp = anyBetween(0, 2)}};
}

/// Steps of up to 0.5 s. Each is a whole number of sixteenths of a tick, so that their sum is exact.
std::vector<double> anySteps() {
    std::vector<double> steps(static_cast<std::size_t>(anyBetween(1, 24)));
    for (double& step : steps) step = std::floor(std::pow(anyBetween(0, 1), 2) * 8 / tick) * tick / 16;
    return steps;
}

void assertThat(const testing::AssertionResult& result) {
    if (!result) RC_FAIL(result.message());
}

TEST_P(Properties, AnySplitOfATimeSpanGivesTheSameParticles) {
    EXPECT_TRUE(rc::check([&] {
        Emitter emitter = swarm();
        emitter.spawn = anySpawn();
        emitter.birth.lifetime = anyRange(0, 3);
        emitter.motion = anyClosedFormMotion();
        if (anyBool()) emitter.capacity = static_cast<std::uint32_t>(anyBetween(1, 100));
        const PlayOptions options{placedAt(anyVector(3)), *rc::gen::arbitrary<std::uint32_t>()};
        const std::vector<double> steps = anySteps();

        const InstanceId instance = play(emitter, options);
        for (const double step : steps) advance(step);
        const Particles split = read(instance);
        engine().kill(instance);
        const Particles whole = simulate(emitter, std::accumulate(steps.begin(), steps.end(), 0.0), inOneStep, options);
        RC_PRE(!split.empty() || !whole.empty());
        assertThat(areSame(split, whole, steppingTolerance));
    }));
}

TEST_P(Properties, AnyClosedFormMotionFollowsTheEquations) {
    EXPECT_TRUE(rc::check([&] {
        Emitter emitter = launched(anyVector(3), anyVector(10));
        emitter.birth.lifetime = Forever{};
        emitter.motion = anyClosedFormMotion();
        const std::vector<double> steps = anySteps();

        const InstanceId instance = play(emitter);
        for (const double step : steps) advance(step);
        const Particle particle = only(read(instance));
        engine().kill(instance);
        const reference::State birth{emitter.birth.position, emitter.birth.velocity.min};
        RC_ASSERT(std::abs(particle.age - std::accumulate(steps.begin(), steps.end(), 0.0)) <= tick);
        assertThat(hasState(particle,
                            emitter.motion.orbit ? reference::integrate(birth, emitter.motion, particle.age)
                                                 : reference::flight(birth, emitter.motion, particle.age),
                            exactTolerance));
    }));
}

}  // namespace
}  // namespace spindrift::test
