#include "harness/harness.hpp"
#include "harness/modules.hpp"

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(Forces);

/// This is a whole number of ticks, and so short that a particle at rest gains just its acceleration times it.
constexpr double nudge = 1.0 / 4096;

Emitter restingCloud(std::uint32_t count = 200) {
    Emitter emitter = burstOf(count);
    emitter.birth.position = {0.5F, -1, 0};
    emitter.birth.shape = BoxShape{.size = vec3(10)};
    return emitter;
}

/// Makes one particle that needs no shaders but the cloud's.
Emitter cloudOfOne(const reference::State& birth) {
    Emitter emitter = launched(birth.position, birth.velocity);
    emitter.birth.shape = BoxShape{.size = vec3(0)};
    return emitter;
}

dvec3 accelerationAfterNudge(const Particle& particle) {
    return dvec3(particle.velocity) / nudge;
}

std::vector<Force> forcesIn(Space space) {
    std::vector<Force> forces{RadialForce{Range(3), space}, TangentialForce{Range(-2), tilted, space},
                              VortexForce{{1, 0, 1}, tilted, 3, 2, 1, 2.5F, space},
                              FieldForce{trilinearField(), 2, {1, 0, -1}, 1.5F, space},
                              AttractorForce{.position = tilted, .strength = -4, .space = space}};
    for (const ForceFalloff falloff : {ForceFalloff::Linear, ForceFalloff::Inverse, ForceFalloff::InverseSquare}) {
        forces.emplace_back(AttractorForce{tilted, 4, falloff, 4, space});
    }
    return forces;
}

TEST_P(Forces, EachFollowsItsFormulaInEitherSpaceUnderATransform) {
    const glm::mat4 place = glm::scale(glm::rotate(placedAt({1, 2, -1}), 0.7F, vec3(3, 1, 2)), vec3(1.25F));
    for (const Space space : {Space::Local, Space::World}) {
        const glm::dmat4 worldFromOwn(space == Space::Local ? place : glm::mat4(1));
        const auto own = [&](const vec3& point) { return dvec3(glm::inverse(worldFromOwn) * glm::dvec4(point, 1)); };
        const dvec3 emitter = own(place * glm::vec4(restingCloud().birth.position, 1));
        for (const Force& force : forcesIn(space)) {
            const auto error = [&](const Particle& p) {
                const dvec3 truth = reference::accelerationOf(force, own(p.position), emitter);
                return glm::distance(accelerationAfterNudge(p), glm::dmat3(worldFromOwn) * truth);
            };
            for (const Space records : {Space::Local, Space::World}) {
                const Particles particles =
                    simulate(withForce(restingCloud(), force), nudge, inOneStep, {place, 1, records});
                EXPECT_TRUE(allHave(particles, error, 0, 5 * exactTolerance))
                    << "kind " << force.index() << ", local force " << (space == Space::Local) << ", local records "
                    << (records == Space::Local);
            }
        }
    }
}

TEST_P(Forces, ARangeOfStrengthsIsDrawnEvenly) {
    const Emitter emitter = withForce(restingCloud(2000), RadialForce{.strength = {1, 3}});
    const auto drawn = [](const Particle& p) { return fractionOf(glm::length(accelerationAfterNudge(p)), 1, 3); };
    EXPECT_TRUE(areUniform(simulate(emitter, nudge), {drawn}));
}

TEST_P(Forces, AParameterMovesOneForItsInstanceAlone) {
    Emitter emitter = launched({0, 0, 0}, {0, 0, 0});
    emitter.motion.forces = {AttractorForce{.position = {50, 0, 0}, .strength = 2}};
    emitter.bind = {{"target", "motion.forces[0].position"}};
    const EffectId effect = load(emitter);
    const InstanceId moved = play(effect);
    const InstanceId left = play(effect);
    advance(1);
    ASSERT_TRUE(engine().setParameter(moved, "target", vec3(-50, 0, 0)));
    advance(1);
    EXPECT_TRUE(hasState(only(read(moved)), {{2, 0, 0}, {0, 0, 0}}, exactTolerance));
    EXPECT_TRUE(hasState(only(read(left)), {{4, 0, 0}, {4, 0, 0}}, exactTolerance));
}

TEST_P(Forces, AddUpToSecondOrderAtEveryStepping) {
    const reference::State birth{{2, 0, 0}, {0, 1, 2}};
    Emitter emitter = withForce(cloudOfOne(birth), AttractorForce{.strength = 6});
    emitter = withForce(emitter, VortexForce{.axis = tilted, .strength = 4, .pull = 3, .lift = 1, .radius = 9});
    emitter = withForce(emitter, FieldForce{.file = trilinearField(), .scale = 4});
    emitter.motion.gravity = {0, -1, 0};
    emitter.motion.drag = 0.5F;
    const auto acceleration = [&](const reference::State& state) {
        dvec3 sum = dvec3(0, -1, 0) - 0.5 * state.velocity;
        for (const Force& force : emitter.motion.forces) sum += reference::accelerationOf(force, state.position, {});
        return sum;
    };
    const reference::State truth = reference::follow(birth, acceleration, 2);
    for (const Stepping& stepping : everyStepping) {
        EXPECT_TRUE(hasState(only(simulate(emitter, 2, stepping)), truth, steppedTolerance)) << stepping;
    }
    const auto errorAt = [&](double fps) {
        return glm::distance(dvec3(only(simulate(emitter, 2, atFps(fps))).position), truth.position);
    };
    // Half the step leaves a half of a first-order error, and a quarter of a second-order one.
    EXPECT_GT(errorAt(32) / errorAt(64), 3.5);
}

TEST_P(Forces, ABirthOnACentreOrAnAxisStaysThere) {
    for (const Force& force : std::vector<Force>{
             AttractorForce{.strength = 5}, AttractorForce{.strength = 5, .falloff = ForceFalloff::InverseSquare},
             RadialForce{Range(5)}, TangentialForce{Range(5)}, VortexForce{.strength = 5, .pull = 5}}) {
        EXPECT_TRUE(hasState(only(simulate(withForce(cloudOfOne({}), force), 1)), {}, 0)) << force.index();
    }
}

TEST_P(Forces, CurlHasNoDivergence) {
    constexpr float halfStep = 1.0F / 256;
    std::vector<double> divergence(200);
    for (int axis = 0; axis < 3; ++axis) {
        for (const float side : {-1.0F, 1.0F}) {
            CurlForce curl{.strength = 1, .frequency = 0.25F};
            curl.offset[axis] = -side * halfStep;
            for (const Particle& p : simulate(withForce(restingCloud(), curl), nudge)) {
                divergence.at(p.id) += side * accelerationAfterNudge(p)[axis] / (2 * halfStep);
            }
        }
    }
    // Each of the three derivatives is of the order of 2 pi times the frequency.
    for (const double value : divergence) ASSERT_NEAR(value, 0, 2e-3 * 2 * pi * 0.25);
}

TEST_P(Forces, CurlHasItsStrengthAsRootMeanSquareAndNoDrift) {
    constexpr std::uint32_t count = 10000;
    for (const float roughness : {0.0F, 0.5F, 1.0F}) {
        const CurlForce curl{.strength = 3, .frequency = 4, .roughness = roughness};
        double power = 0;
        dvec3 mean(0);
        for (const Particle& p : simulate(withForce(restingCloud(count), curl), nudge)) {
            power += std::pow(glm::length(accelerationAfterNudge(p)), 2) / count;
            mean += accelerationAfterNudge(p) / double{count};
        }
        const double fiveErrors = 5 * 3 / std::sqrt(count);
        EXPECT_NEAR(std::sqrt(power), 3, fiveErrors / 2) << roughness;
        EXPECT_TRUE(isNear(mean, dvec3(0), fiveErrors)) << roughness;
    }
}

TEST_P(Forces, CurlIsTheSameAtEverySteppingAndStillInUpdatesOfNoLength) {
    const Emitter emitter = withForce(restingCloud(50), CurlForce{.strength = 2, .frequency = 0.2F, .evolution = 0.3F});
    const Particles fine = simulate(emitter, 1, atFps(240));
    for (const Stepping& stepping : everyStepping) {
        EXPECT_TRUE(areSame(simulate(emitter, 1, stepping), fine, 2 * steppedTolerance)) << stepping;
    }
    const InstanceId instance = play(emitter);
    advance(1, atFps(240));
    for (int i = 0; i < 1000; ++i) advance(0);
    EXPECT_TRUE(areSame(read(instance), fine));
}

TEST_P(Forces, QuadraticDragReachesTheTerminalSpeed) {
    Emitter emitter = launched({0, 0, 0}, {2, 0, 0});
    emitter.motion = {.gravity = {0, -10, 0}, .wind = {2, 0, 0}, .quadraticDrag = 0.4F};
    const double terminal = std::sqrt(10 / 0.4);
    for (const double age : {0.5, 3.0}) {
        const double phase = 10 * age / terminal;
        const reference::State truth{{2 * age, -std::log(std::cosh(phase)) / 0.4, 0},
                                     {2, -terminal * std::tanh(phase), 0}};
        for (const Stepping& stepping : everyStepping) {
            EXPECT_TRUE(hasState(only(simulate(emitter, age, stepping)), truth, steppedTolerance)) << stepping;
        }
    }
}

TEST_P(Forces, QuadraticDragSlowsAShotByTheInverseOfTime) {
    for (const double speed : {10.0, 300.0}) {
        Emitter emitter = launched({0, 0, 0}, {speed, 0, 0});
        emitter.motion.quadraticDrag = 0.5F;
        const reference::State truth{{std::log(1 + 0.5 * speed) / 0.5, 0, 0}, {speed / (1 + 0.5 * speed), 0, 0}};
        for (const Stepping& stepping : everyStepping) {
            EXPECT_TRUE(hasState(only(simulate(emitter, 1, stepping)), truth, steppedTolerance))
                << speed << ", " << stepping;
        }
    }
}

TEST_P(Forces, TheSpeedLimitHoldsAFallAndAFastBirth) {
    Emitter falling = launched({0, 0, 0}, {0, 0, 0});
    falling.motion = {.gravity = {0, -10, 0}, .maxSpeed = 4.0F};
    Emitter shot = launched({0, 0, 0}, {100, 0, 0});
    shot.motion.maxSpeed = 4.0F;
    for (const Stepping& stepping : everyStepping) {
        EXPECT_TRUE(hasState(only(simulate(falling, 1, stepping)), {{0, -3.2, 0}, {0, -4, 0}}, steppedTolerance))
            << stepping;
        EXPECT_TRUE(hasState(only(simulate(shot, 1, stepping)), {{4, 0, 0}, {4, 0, 0}}, steppedTolerance)) << stepping;
    }
}

}  // namespace
}  // namespace spindrift::test
