#include "harness/harness.hpp"
#include "harness/random_values.hpp"

#include <numeric>

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(Properties);

Spawn anySpawn() {
    Spawn spawn{.rate = anyBetween(0, 200), .delay = anyBetween(0, 0.5F)};
    if (anyBool()) spawn.duration = anyBetween(0, 2);
    if (anyBool()) spawn.period = anyBetween(0.1F, 2);
    if (anyBool()) spawn.bursts.push_back({.time = anyBetween(0, 2), .count = 5});
    if (anyBool()) spawn.bursts.push_back({.time = anyBetween(0, 1), .count = 2, .interval = anyBetween(0.02F, 1)});
    return spawn;
}

Motion anyClosedFormMotion() {
    if (anyBool()) return {.gravity = anyVector(10), .wind = anyVector(3), .drag = std::pow(10.0F, anyBetween(-5, 3))};
    const vec3 axis = anyVector(1);  // It is never zero, which is not among the numbers drawn.
    return {
        .gravity = axis * anyBetween(-5, 5),
        .drag = anyBetween(0, 3),
        .orbit = Orbit{.axis = axis, .center = anyVector(2), .speed = anyBetween(-400, 400), .ramp = anyBetween(0, 2)}};
}

/// Picks steps of up to 0.5 s. Each is a whole number of sixteenths of a tick, so that their sum is exact.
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
                                                 : reference::ballistic(birth, emitter.motion, particle.age),
                            exactTolerance));
    }));
}

/// Describes one call on an instance, or none.
using Action = std::function<void(Engine&, InstanceId)>;

Action anyAction() {
    const vec3 position = anyVector(5);
    const auto count = static_cast<std::uint32_t>(anyBetween(0, 300));
    const double time = anyBetween(0, 3);
    const std::array<Action, 7> actions{
        [](Engine& /*engine*/, InstanceId /*id*/) {},
        [=](Engine& engine, InstanceId id) { engine.burst(id, {.count = count}); },
        [=](Engine& engine, InstanceId id) { engine.burst(id, {.count = count, .position = position}); },
        [=](Engine& engine, InstanceId id) { engine.setTransform(id, placedAt(position)); },
        [=](Engine& engine, InstanceId id) { engine.teleport(id, placedAt(position)); },
        [=](Engine& engine, InstanceId id) { engine.seek(id, time); },
        [](Engine& engine, InstanceId id) { engine.restart(id); }};
    return actions.at(static_cast<std::size_t>(anyBetween(0, actions.size() - 0.01F)));
}

TEST_P(Properties, WhatIsDoneToOtherInstancesChangesNothing) {
    EXPECT_TRUE(rc::check([&] {
        Emitter emitter = swarm();
        emitter.spawn = anySpawn();
        if (anyBool()) emitter.motion.gravity = {3, 0, 0};
        if (anyBool()) emitter.capacity = 200;
        const std::vector<double> steps = anySteps();
        std::vector<Action> script(steps.size());
        std::generate(script.begin(), script.end(), anyAction);

        const auto playAmong = [&](int others) {
            const EffectId effect = load(emitter);
            std::vector<InstanceId> instances(others + 1);
            for (InstanceId& instance : instances) instance = play(effect);
            const InstanceId watched = instances[others / 2];
            for (std::size_t frame = 0; frame < steps.size(); ++frame) {
                for (const InstanceId instance : instances)
                    (instance == watched ? script[frame] : anyAction())(engine(), instance);
                advance(steps[frame]);
            }
            Particles particles = read(watched);
            engine().unload(effect);
            return particles;
        };
        const Particles alone = playAmong(0);
        const Particles inCompany = playAmong(4);
        RC_PRE(!alone.empty() || !inCompany.empty());
        assertThat(areSame(inCompany, alone, floatTolerance));
    }));
}

TEST_P(Properties, NoEditOfSpawnOrBirthChangesALifeThatHasBegun) {
    EXPECT_TRUE(rc::check([&] {
        Emitter emitter = burstOf(10);
        const EffectId effect = load(emitter);
        const InstanceId instance = play(effect);
        for (const double unrounded : anySteps()) {
            const double step = std::round(unrounded / tick) * tick;
            Particles survivors = where(read(instance), [&](const Particle& p) { return p.age + step < p.lifetime; });
            for (Particle& particle : survivors) particle.age += step;
            if (anyBool()) emitter.spawn = anySpawn();
            if (anyBool()) emitter.birth = {.position = anyVector(5), .lifetime = anyRange(0, anyBetween(0, 3))};
            edit(effect, emitter);
            advance(step);
            if (survivors.empty()) continue;
            const auto isOld = [&](const Particle& p) { return p.id <= survivors.back().id; };
            assertThat(areSame(where(read(instance), isOld), survivors));
        }
        engine().unload(effect);
    }));
}

}  // namespace
}  // namespace spindrift::test
