#include "harness/harness.hpp"
#include "harness/modules.hpp"

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(Collisions);

Emitter thrownAt(std::vector<Collider> colliders, const reference::State& birth, const vec3& gravity = vec3(0)) {
    Emitter emitter = launched(birth.position, birth.velocity);
    emitter.motion = {.gravity = gravity, .colliders = std::move(colliders)};
    return emitter;
}

constexpr vec3 downward{0, -10, 0};

TEST_P(Collisions, EachShapeGivesEachResponseFromEitherSide) {
    for (const Surface& surface : {Surface{.bounce = 0.5F}, Surface{.bounce = 1, .friction = 0.1F, .margin = 0.25F},
                                   Surface{.bounce = 0.5F, .margin = 0.1F, .inside = true},
                                   Surface{.response = Response::Stick}, Surface{.response = Response::Die}}) {
        for (const Solid& solid : solidsWith(surface)) {
            SCOPED_TRACE(testing::Message() << "kind " << solid.collider.index() << ", margin " << surface.margin);
            const dvec3 normal = surface.inside ? -solid.normal : solid.normal;
            const dvec3 along = glm::normalize(glm::cross(normal, dvec3(1, 0, 1)));
            const dvec3 point = solid.point + double{surface.margin} * normal;
            const dvec3 before = 2.0 * along - 3.0 * normal;
            const Emitter emitter = thrownAt({solid.collider}, {point - 0.11 * before, before});
            dvec3 after = (2.0 - 3.0 * surface.friction * (1 + surface.bounce)) * along + 3.0 * surface.bounce * normal;
            if (surface.response == Response::Stick) after = dvec3(0);
            for (const Stepping& stepping : {atFps(144), inOneStep}) {
                if (surface.response == Response::Die) {
                    EXPECT_EQ(simulate(emitter, 0.109, stepping).size(), 1U);
                    EXPECT_EQ(simulate(emitter, 0.111, stepping).size(), 0U);
                } else {
                    // Inside a hollow, conservative advancement moves along its chords.
                    EXPECT_TRUE(hasState(only(simulate(emitter, 0.31, stepping)), {point + 0.2 * after, after},
                                         surface.inside ? steppedTolerance : exactTolerance))
                        << stepping;
                }
            }
        }
    }
    for (const Solid& solid : solidsWith({})) {
        const Particle buried = only(simulate(thrownAt({solid.collider}, {solid.point - 0.3 * solid.normal, {}}), 0));
        EXPECT_TRUE(isNear(buried.position, solid.point, floatTolerance)) << solid.collider.index();
    }
}

TEST_P(Collisions, BouncesAreTheSameAtEveryFrameRate) {
    const reference::State birth{{0, 2, 0}, {1, 0, 0}};
    for (const float drag : {0.0F, 0.8F}) {
        Emitter emitter = thrownAt({PlaneCollider{.surface = {.bounce = 0.75F}}}, birth, downward);
        emitter.motion.drag = drag;
        const auto impacts = reference::bouncesOnFloor(birth, emitter.motion, 0.75, 4);
        const double aloft = (impacts[3].age - impacts[2].age) / 2;
        const reference::State truth = reference::ballistic(impacts[2].after, emitter.motion, aloft);
        for (const Stepping& stepping : {atFps(24), atFps(30), atFps(60), atFps(240), jittered, inOneStep, bySeeking}) {
            EXPECT_TRUE(hasState(only(simulate(emitter, impacts[2].age + aloft, stepping)), truth, exactTolerance))
                << drag << ", " << stepping;
        }
    }
}

TEST_P(Collisions, FrictionIsCoulombs) {
    const Surface rough{.friction = 0.5F};
    const Emitter sliding = thrownAt({PlaneCollider{.surface = rough}}, {{0, 0, 0}, {3, 0, 4}}, downward);
    for (const Stepping& stepping : everyStepping) {
        // Friction stops it after v^2 / (2 mu g), which is 2.5.
        EXPECT_TRUE(hasState(only(simulate(sliding, 1.5, stepping)), {{1.5, 0, 2}, {}}, exactTolerance)) << stepping;
        for (const double slope : {0.45, 0.75}) {
            const dvec3 normal = glm::normalize(dvec3(slope, 1, 0));
            const dvec3 gain = dvec3(normal.y, -normal.x, 0) * 10.0 * std::max(normal.x - 0.5 * normal.y, 0.0);
            const Emitter emitter = thrownAt({PlaneCollider{.normal = normal, .surface = rough}}, {}, downward);
            EXPECT_TRUE(hasState(only(simulate(emitter, 1, stepping)), {gain / 2.0, gain}, exactTolerance))
                << slope << ", " << stepping;
        }
    }
}

TEST_P(Collisions, NoSpeedTunnelsThroughAThinShape) {
    const Surface elastic{.bounce = 1};
    const float top = 0.005F;
    for (const Collider& collider :
         std::vector<Collider>{PlaneCollider{{0, top, 0}, {0, 1, 0}, elastic}, SphereCollider{vec3(0), top, elastic},
                               BoxCollider{vec3(0), {4, 2 * top, 4}, vec3(0), elastic},
                               CapsuleCollider{{-1, 0, 0}, {1, 0, 0}, top, elastic},
                               VolumeCollider{cubeDistances(), vec3(0), top / 2, elastic}}) {
        for (const double speed : {1e2, 1e4, 1e6}) {
            const Particle particle = only(simulate(thrownAt({collider}, {{0, 3, 0}, {0, -speed, 0}}), 0.25));
            EXPECT_TRUE(hasState(particle, {{0, speed / 4 - 3 + 2 * top, 0}, {0, speed, 0}}, exactTolerance))
                << "kind " << collider.index() << " at " << speed;
        }
    }
}

TEST_P(Collisions, AFastParticleMeetsANarrowRidge) {
    std::vector<float> heights(66);
    heights[16] = heights[33 + 16] = 1;
    const HeightFieldCollider ridge{heightsOf({33, 2}, heights), vec3(0), {8, 1, 8}, {.response = Response::Stick}};
    for (const double speed : {10.0, 100.0, 1000.0}) {
        const Particle particle = only(simulate(thrownAt({ridge}, {{-3, 0.5, 0}, {speed, 0, 0}}), 0.5));
        EXPECT_TRUE(hasState(particle, {{-0.125, 0.5, 0}, {}}, steppedTolerance)) << speed;
    }
}

TEST_P(Collisions, AParticleComesToRestAndStaysThere) {
    const Surface lively{.bounce = 0.4F};
    const auto pit = [&](float steepness) {
        return std::vector<Collider>{PlaneCollider{vec3(0), {steepness, 1, 0}, lively},
                                     PlaneCollider{vec3(0), {-steepness, 1, steepness}, lively},
                                     PlaneCollider{vec3(0), {-steepness, 1, -steepness}, lively}};
    };
    const BoxCollider room{vec3(2), vec3(4), vec3(0), {.bounce = 0.4F, .inside = true}};
    const std::vector<Emitter> emitters{thrownAt({PlaneCollider{.surface = lively}}, {{0, 1, 0}, {}}, downward),
                                        thrownAt({SphereCollider{{0, -2, 0}, 2, lively}}, {{0, 1, 0}, {}}, downward),
                                        thrownAt(pit(0.5F), {{0.1, 0.3, 0.05}, {}}, downward),
                                        thrownAt(pit(3), {{0.1, 1, 0.05}, {}}, downward),
                                        thrownAt({room}, {{1, 1, 0.5}, {}}, {-4, -10, -3})};
    for (std::size_t i = 0; i < emitters.size(); ++i) {
        for (const double fps : {30, 144}) {
            const InstanceId instance = play(emitters[i]);
            advance(5, atFps(fps));
            for (int frame = 0; frame < 10; ++frame) {
                advance(1 / fps);
                const testing::AssertionResult rests = hasState(only(read(instance)), {}, exactTolerance);
                EXPECT_TRUE(rests) << "case " << i << " at " << fps;
                if (!rests) break;
            }
            engine().kill(instance);
        }
    }
}

TEST_P(Collisions, ACreaseHoldsOnlyWhatIsPressedIntoIt) {
    const PlaneCollider distant{.point = {0, -99, 0}};  // Three planes have the shaders of the pits above.
    const PlaneCollider steep{.normal = {2, 1, 0}};
    const PlaneCollider gentle{.normal = {3, 4, 0}};
    for (const std::vector<Collider>& slopes :
         {std::vector<Collider>{steep, gentle, distant}, {gentle, steep, distant}}) {
        const dvec3 gain = 6.0 * dvec3(0.8, -0.6, 0);
        EXPECT_TRUE(hasState(only(simulate(thrownAt(slopes, {}, downward), 1)), {gain / 2.0, gain}, exactTolerance));
    }
    const Emitter gutter = thrownAt({steep, PlaneCollider{.normal = {-2, 1, 0}}, distant}, {}, {0, -10, 2});
    EXPECT_TRUE(hasState(only(simulate(gutter, 1)), {{0, 0, 1}, {0, 0, 2}}, exactTolerance));
}

TEST_P(Collisions, AContainerKeepsFastParticlesAndTheirSpeed) {
    const Surface walls{.bounce = 1, .inside = true};
    for (const Collider& room :
         std::vector<Collider>{SphereCollider{vec3(0), 1, walls}, BoxCollider{vec3(0), vec3(2), vec3(0), walls}}) {
        Emitter emitter = burstOf(100);
        emitter.birth = {.position = {0.3F, 0.5F, 0}, .spread = 180, .speed = 100, .lifetime = Range(10)};
        emitter.motion.colliders = {room};
        const Particles particles = simulate(emitter, 0.5);
        const auto inside = [&](const Particle& p) {
            const dvec3 at = p.position;
            return std::holds_alternative<BoxCollider>(room) ? glm::clamp(at, -1.0, 1.0)
                                                             : at / std::max(glm::length(at), 1.0);
        };
        EXPECT_TRUE(lieAt(particles, inside, floatTolerance)) << room.index();
        EXPECT_TRUE(allHave(
            particles, [](const Particle& p) { return glm::length(p.velocity); }, 100, 100 * exactTolerance));
    }
}

TEST_P(Collisions, ALocalColliderThatMovesStrikesLikeABat) {
    const PlaneCollider bat{.surface = {.bounce = 0.5F, .space = Space::Local}};
    for (const int fps : {16, 128}) {
        const InstanceId instance = play(thrownAt({bat}, {{0, 0.9, 0}, {}}));
        advance(0);
        for (int frame = 1; frame <= fps; ++frame) {
            engine().setTransform(instance, placedAt({0, 2.0 * frame / fps, 0}));
            advance(1.0 / fps);
        }
        EXPECT_TRUE(hasState(only(read(instance)), {{0, 0.9 + 3 * 0.55, 0}, {0, 3, 0}}, exactTolerance)) << fps;
        engine().kill(instance);
    }
}

}  // namespace
}  // namespace spindrift::test
