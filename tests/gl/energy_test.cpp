// Still surfaces and conservative forces never add energy, and smooth ones take none.
#include "harness/harness.hpp"
#include "harness/modules.hpp"

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(Energy);

TEST_P(Energy, AWallBlocksAnOrbitAndAddsNoSpeed) {
    for (const Surface& wall : {Surface{}, Surface{.bounce = 1}, Surface{.bounce = 0.5F, .friction = 0.2F}}) {
        Emitter emitter = launched({1, 0, 0}, vec3(0));
        emitter.motion = {.orbit = Orbit{.speed = 90}, .colliders = {PlaneCollider{{0, 0, -0.5F}, {0, 0, 1}, wall}}};
        for (const Stepping& stepping : everyStepping) {
            // It slides along the wall to where the orbit leads away from it, which is at the wall's own distance.
            const Particle particle = only(simulate(emitter, 8, stepping));
            EXPECT_NEAR(glm::length(particle.position), 0.5, steppedTolerance) << wall.friction << ", " << stepping;
            EXPECT_TRUE(isNear(particle.velocity, dvec3(0), floatTolerance)) << wall.friction << ", " << stepping;
        }
    }
}

TEST_P(Energy, FrictionStopsAnOrbitAsItWouldASlide) {
    Emitter emitter = launched({2, 0, 0}, vec3(0));
    emitter.motion = {.gravity = {0, -10, 0},
                      .orbit = Orbit{.speed = 90},
                      .colliders = {PlaneCollider{.surface = {.friction = 0.25F}}}};
    const double arc = pi * pi / (2 * 0.25 * 10);
    const dvec3 end = reference::turned({2, 0, 0}, {0, 1, 0}, glm::degrees(arc / 2));
    for (const Stepping& stepping : everyStepping) {
        EXPECT_TRUE(hasState(only(simulate(emitter, 4, stepping)), {end, {}}, steppedTolerance)) << stepping;
    }
}

TEST_P(Energy, ASlideInABowlKeepsItsSpeedAndItsPace) {
    const Surface inside{.inside = true};
    for (const Collider& bowl :
         std::vector<Collider>{SphereCollider{vec3(0), 1, inside}, CapsuleCollider{{0, 0, -1}, {0, 0, 1}, 1, inside}}) {
        Emitter emitter = launched({0, -1, 0}, {8, 0, 0});
        emitter.motion.colliders = {bowl};
        const auto turned = [](const dvec3& v) { return reference::turned(v, {0, 0, 1}, glm::degrees(8.0 * 5)); };
        for (const Stepping& stepping : everyStepping) {
            EXPECT_TRUE(hasState(only(simulate(emitter, 5, stepping)), {turned({0, -1, 0}), turned({8, 0, 0})},
                                 steppedTolerance))
                << bowl.index() << ", " << stepping;
        }
    }
}

TEST_P(Energy, ABeadSwingsInABowlToTheSameHeight) {
    for (const float speed : {0.5F, 4.0F}) {
        Emitter emitter = launched({0, -1, 0}, {speed, 0, 0});
        emitter.motion = {.gravity = {0, -10, 0}, .colliders = {SphereCollider{vec3(0), 1, {.inside = true}}}};
        const double energy = speed * speed / 2;
        for (const Stepping& stepping : everyStepping) {
            const Particle p = only(simulate(emitter, 5, stepping));
            EXPECT_NEAR(glm::dot(p.velocity, p.velocity) / 2 + 10 * (p.position.y + 1.0), energy, 0.01 * energy)
                << speed << ", " << stepping;
        }
    }
}

TEST_P(Energy, SlidingOffABallIsOneImpactAndOnePath) {
    Emitter bead = launched({0.05F, 1.5F, 0}, vec3(0));
    bead.motion = {.gravity = {0, -9.8F, 0}, .colliders = {SphereCollider{vec3(0), 1}}};
    Effect effect = effectOf(bead);
    addChildren(effect, {.on = Trigger::Collision, .count = 1, .collisions = 40}, 10);

    // It keeps the part of its fall that lies along the ball, and leaves where gravity can no longer bend its path.
    const double landing = std::sqrt(1 - 0.05 * 0.05);
    const double squaredSpeed = 2 * 9.8 * (1.5 - landing) * 0.05 * 0.05;
    const double leaving = (squaredSpeed / 9.8 + 2 * landing) / 3;
    const double sideways = std::sqrt(9.8 * leaving) * leaving;
    for (const Stepping& stepping : everyStepping) {
        const Particles particles = simulate(effect, 3, stepping);
        EXPECT_EQ(ofEmitter(particles, 1).size(), 1U) << stepping;
        EXPECT_NEAR(only(ofEmitter(particles, 0)).velocity.x, sideways, steppedTolerance * sideways) << stepping;
    }
}

TEST_P(Energy, AnAttractorKeepsItEvenThroughItsCentre) {
    for (const ForceFalloff falloff :
         {ForceFalloff::None, ForceFalloff::Linear, ForceFalloff::Inverse, ForceFalloff::InverseSquare}) {
        const AttractorForce force{
            .strength = 30, .falloff = falloff, .radius = falloff == ForceFalloff::None ? 2 : 0.5F};
        Emitter emitter = withForce(burstOf(40), force);
        emitter.birth.shape = SphereShape{.radius = 2};
        const Particles born = simulate(emitter, 0);
        for (const Stepping& stepping : everyStepping) {
            const Particles later = simulate(emitter, 5, stepping);
            ASSERT_EQ(later.size(), born.size());
            for (std::size_t i = 0; i < born.size(); ++i) {
                const double gained = reference::potentialOf(force, later[i].position) +
                                      glm::dot(later[i].velocity, later[i].velocity) / 2 -
                                      reference::potentialOf(force, born[i].position);
                ASSERT_NEAR(gained, 0, steppedTolerance * force.strength * force.radius)
                    << static_cast<int>(falloff) << ", " << stepping;
            }
        }
    }
}

TEST_P(Energy, CurlFollowsItsFormulaEarlyAndLate) {
    const CurlForce curl{.strength = 3, .frequency = 0.4F, .roughness = 0.6F, .evolution = 0.7F, .offset = {1, 2, 3}};
    for (const double start : {0.0, 1000.25}) {
        Emitter emitter = withForce(burstOf(30), curl);
        emitter.spawn.delay = start;
        emitter.birth.shape = BoxShape{vec3(6)};
        const double moment = 1.0 / 256;
        const Particles particles = simulate(emitter, start + moment, bySeeking);
        ASSERT_EQ(particles.size(), 30U);
        for (const Particle& p : particles) {
            EXPECT_TRUE(isNear(dvec3(p.velocity) / moment, reference::curlAt(curl, p.position, start + moment / 2),
                               steppedTolerance * curl.strength));
        }
    }
}

}  // namespace
}  // namespace spindrift::test
