#include "harness/harness.hpp"

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(EffectBounds);

std::vector<Emitter> wanderers() {
    std::vector<Emitter> emitters(5, swarm());
    emitters[1].motion = {.gravity = {0, -9.8F, 0}, .wind = {6, 0, 0}, .drag = {0, 4}};
    emitters[1].birth.follow = FollowCircle{.radius = 5, .speed = 300};
    emitters[2].motion.orbit = Orbit{.axis = tilted, .center = {4, 0, 0}, .speed = 200, .pulse = Pulse{0.8F, 0.5F}};
    emitters[3].motion.orbit = Orbit{.axis = tilted, .speed = 200, .radius = fromTo(0.0F, 30.0F)};
    emitters[4].birth = {
        .shape = ConeShape{2, 3, tilted}, .outward = true, .speed = 2, .expansion = 6, .lifetime = Forever{}};
    return emitters;
}

TEST_P(EffectBounds, HoldEverySpriteAtEveryTime) {
    for (Emitter emitter : wanderers()) {
        emitter.look.size = 1;
        const Bounds bounds = boundsOf(effectOf(emitter), 3);
        const auto inside = [&](const Particle& p) {
            return dvec3(glm::clamp(p.position, bounds.min + 0.5F, bounds.max - 0.5F));
        };
        const InstanceId instance = play(emitter);
        for (int frame = 0; frame < 12; ++frame) {
            advance(0.25);
            ASSERT_TRUE(lieAt(read(instance), inside, floatTolerance));
        }
        engine().kill(instance);
    }
}

TEST_P(EffectBounds, ParticlesOutOfViewMoveAsTheyWouldInIt) {
    Emitter emitter = launched({-1000, 0, 0}, {500, 0, 0});
    emitter.look = {.size = 10, .sprite = SquareSprite{}};
    play(emitter);
    for (int frame = 0; frame < 4; ++frame) {
        EXPECT_EQ(draw().light(), 0);
        advance(0.5);
    }
    EXPECT_TRUE(isNear(draw().centroid(), dvec3(0), 0.01));
}

}  // namespace
}  // namespace spindrift::test
