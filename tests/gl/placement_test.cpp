#include "harness/harness.hpp"

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(Placement);

/// Where and when a particle is born are rounded apart, so a moving emitter may be off by this for each unit of speed.
constexpr double pathTolerance = ageTolerance + floatTolerance;

Emitter pointerTrail() {
    Emitter emitter = streamOf(103);
    emitter.birth.follow = FollowPointer{};
    return emitter;
}

auto allAt(const dvec3& position) {
    return [=](const Particle& /*particle*/) { return position; };
}

TEST_P(Placement, BirthsFallAlongTheInstancesPath) {
    const dvec3 velocity(6, 0, -8);
    for (const Stepping& stepping : {atFps(7), atFps(60), jittered}) {
        const InstanceId instance = play(streamOf(103.3));
        advance(0);
        double time = 0;
        for (const double step : stepsOver(1, stepping)) {
            time += step;
            ASSERT_TRUE(engine().setTransform(instance, placedAt(velocity * time)));
            advance(step);
        }
        const auto onPath = [&](const Particle& p) { return velocity * static_cast<double>(p.id + 1) / 103.3; };
        EXPECT_TRUE(lieAt(read(instance), onPath, 10 * pathTolerance)) << stepping;
    }
}

TEST_P(Placement, ThePathSpansAnUpdateThatIsSplit) {
    Emitter emitter = streamOf(103);
    emitter.motion.drag = fromTo(1.0F, 2.0F);
    const InstanceId instance = play(emitter);
    advance(0);
    engine().setTransform(instance, placedAt({10, 0, 0}));
    advance(1);
    EXPECT_TRUE(lieAt(
        read(instance), [](const Particle& p) { return dvec3(10 * (1 - p.age), 0, 0); }, 10 * pathTolerance));
}

TEST_P(Placement, NothingIsBornAlongAJump) {
    const InstanceId instance = play(streamOf(103), {.worldFromLocal = placedAt({5, 0, 0})});
    advance(0.5);
    ASSERT_TRUE(engine().teleport(instance, placedAt({0, 7, 0})));
    advance(0.5);
    const auto eitherEnd = [](const Particle& p) { return p.age > 0.5 ? dvec3(5, 0, 0) : dvec3(0, 7, 0); };
    EXPECT_TRUE(lieAt(read(instance), eitherEnd, floatTolerance));

    engine().setTransform(instance, placedAt({0, 0, 9}));
    engine().restart(instance);
    advance(0.5);
    EXPECT_TRUE(lieAt(read(instance), allAt({0, 0, 9}), floatTolerance));
}

TEST_P(Placement, TheFirstTransformAfterPlayingOrRestartingIsAJump) {
    const InstanceId instance = play(streamOf(103));
    for (const vec3& position : {vec3(5, 0, 0), vec3(0, 7, 0)}) {
        engine().setTransform(instance, placedAt(position));
        advance(0.5);
        EXPECT_TRUE(lieAt(read(instance), allAt(position), floatTolerance));
        engine().restart(instance);
    }
}

TEST_P(Placement, AnEmitterFollowsItsCircleAtEveryStepping) {
    Emitter emitter = streamOf(103.3);
    emitter.birth.position = {1, 2, 3};
    emitter.birth.follow = FollowCircle{.radius = 2, .speed = -200, .phase = 90};
    const auto onCircle = [](const Particle& p) {
        return dvec3(1, 2, 3) + reference::turned({2, 0, 0}, {0, 0, 1}, 90 - 200 * (3 - p.age));
    };
    for (const Stepping& stepping : everyStepping) {
        EXPECT_TRUE(lieAt(simulate(emitter, 3, stepping), onCircle, 7 * pathTolerance)) << stepping;
    }
}

TEST_P(Placement, ACircleTurnsRightHandedAboutItsNormal) {
    const vec3 normal(1, 2, -2);
    Emitter emitter = streamOf(50.5);
    emitter.birth.follow = FollowCircle{.radius = 2, .speed = 200, .normal = normal};
    const Particles particles = simulate(emitter, 1, atFps(24));
    const Particle first = particles.at(0);
    const dvec3 start = 2.0 * glm::normalize(reference::across(first.position, normal));
    const auto onCircle = [&](const Particle& p) {
        return reference::turned(start, normal, 200 * (first.age - p.age));
    };
    EXPECT_TRUE(lieAt(particles, onCircle, 7 * pathTolerance));
}

TEST_P(Placement, ThePointerIsPlacedAtOnceAndThenFollowed) {
    const InstanceId instance = play(pointerTrail());
    ASSERT_TRUE(engine().setPointer(instance, {4, 1, 0}));
    advance(0.5);
    engine().setPointer(instance, {4, 6, 0});
    advance(0.5);
    const auto onPath = [](const Particle& p) { return dvec3(4, std::max(6 - 10 * p.age, 1.0), 0); };
    EXPECT_TRUE(lieAt(read(instance), onPath, 10 * pathTolerance));
}

TEST_P(Placement, ThePointerIsInTheWorldAndMovesOnlyItsFollowers) {
    const EffectId effect = must(engine().load(effectOf(pointerTrail(), streamOf(103))));
    const InstanceId instance = play(effect, {.worldFromLocal = placedAt({0, 0, -3})});
    engine().setPointer(instance, {4, 1, 0});
    advance(0.5);
    const auto place = [](const Particle& p) { return p.emitter == 0 ? dvec3(4, 1, 0) : dvec3(0, 0, -3); };
    EXPECT_TRUE(lieAt(read(instance), place, floatTolerance));
}

TEST_P(Placement, ATransformCarriesTheBirthAndTheOrbit) {
    Emitter emitter = swarm();
    emitter.birth.position = {1, 0, 2};
    emitter.motion.gravity = vec3(0);
    emitter.motion.orbit.value().center = {0.5F, 0, 0};
    const Particles local = simulate(emitter, 1.5);
    const glm::mat4 turned = glm::rotate(placedAt({3, -2, 1}), 1.1F, vec3(1, 2, -2));
    for (const vec3& scale : {vec3(1), vec3(2), vec3(-1, 1, 1)}) {
        const glm::mat4 worldFromLocal = glm::scale(turned, scale);
        Particles expected = local;
        for (Particle& particle : expected) {
            particle.position = worldFromLocal * glm::vec4(particle.position, 1);
            particle.velocity = worldFromLocal * glm::vec4(particle.velocity, 0);
        }
        EXPECT_TRUE(areSame(simulate(emitter, 1.5, atFps(24), {worldFromLocal, 1}), expected, steppingTolerance))
            << "scale " << scale.x;
    }
}

TEST_P(Placement, GravityAndWindStayInTheWorld) {
    Emitter emitter = launched({1, 0, 0}, {2, 0, 0});
    emitter.motion = {.gravity = {0, -9.8F, 0}, .wind = {3, 0, 0}, .drag = 0.5F};
    const glm::mat4 worldFromLocal = glm::scale(glm::rotate(glm::mat4(1), glm::radians(90.0F), {0, 0, 1}), {3, 1, 2});
    EXPECT_TRUE(hasState(only(simulate(emitter, 2, atFps(24), {worldFromLocal})),
                         reference::ballistic({{0, 3, 0}, {0, 6, 0}}, emitter.motion, 2), exactTolerance));
}

TEST_P(Placement, AnOrbitThatATransformTurnsAcrossGravityIsStepped) {
    Emitter emitter = launched({2, 0, 0}, vec3(0));
    emitter.motion = {.gravity = {0, -9.8F, 0}, .orbit = Orbit{.speed = 120}};
    const PlayOptions onItsSide{glm::rotate(glm::mat4(1), glm::radians(90.0F), {1, 0, 0})};
    const Motion inWorld{.gravity = {0, -9.8F, 0}, .orbit = Orbit{.axis = {0, 0, 1}, .speed = 120}};
    const reference::State truth = reference::integrate({.position = {2, 0, 0}}, inWorld, 2);
    for (const Stepping& stepping : everyStepping) {
        EXPECT_TRUE(hasState(only(simulate(emitter, 2, stepping, onItsSide)), truth, steppedTolerance)) << stepping;
    }
}

TEST_P(Placement, TheOrbitUsesTheTransformSetInTheSameFrame) {
    Emitter emitter = launched({1, 0, 0}, vec3(0));
    emitter.motion.orbit = Orbit{.axis = {0, 0, 1}, .speed = 90};
    const InstanceId instance = play(emitter);
    advance(0);
    engine().teleport(instance, placedAt({3, 0, 0}));
    advance(1);
    EXPECT_TRUE(isNear(only(read(instance)).position, {3, -2, 0}, exactTolerance));
}

TEST_P(Placement, ANumberThatIsNotFiniteIsRefusedAndChangesNothing) {
    const vec3 bad(0, std::nanf(""), 0);
    const EffectId effect = load(pointerTrail());
    EXPECT_FALSE(engine().play(effect, {placedAt(bad)}));
    const InstanceId instance = play(effect);
    EXPECT_FALSE(engine().setTransform(instance, placedAt(bad)));
    EXPECT_FALSE(engine().teleport(instance, placedAt(bad)));
    EXPECT_FALSE(engine().setPointer(instance, bad));
    EXPECT_FALSE(engine().setStageSize(instance, bad));
    EXPECT_FALSE(engine().burst(instance, {.count = 1, .position = bad}));
    advance(0.5);
    EXPECT_TRUE(lieAt(read(instance), allAt(dvec3(0)), 0));
}

}  // namespace
}  // namespace spindrift::test
