#include "harness/harness.hpp"

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(Spaces);

glm::mat4 askew() {
    return glm::scale(glm::rotate(placedAt({5, -3, 2}), 1.0F, tilted), {2, 0.5F, 1.5F});
}

Particles carriedBy(const glm::mat4& transform, Particles particles) {
    for (Particle& p : particles) {
        p.position = transform * glm::vec4(p.position, 1);
        p.velocity = transform * glm::vec4(p.velocity, 0);
    }
    return particles;
}

TEST_P(Spaces, LocalParticlesGoWithTheInstanceUnlessItsOptionsSayOtherwise) {
    Effect effect = effectOf(launched({1, 0, 0}, {0, 2, 0}), launched({1, 0, 0}, {0, 2, 0}));
    effect.emitters[1].space = Space::Local;
    const EffectId id = must(engine().load(effect));
    const reference::State left{{1, 4, 0}, {0, 2, 0}};
    const reference::State carried{askew() * glm::vec4(1, 4, 0, 1), askew() * glm::vec4(0, 2, 0, 0)};
    for (const std::optional<Space> space : {std::optional<Space>(), {Space::World}, {Space::Local}}) {
        const InstanceId instance = play(id, {.space = space});
        advance(1);
        engine().setTransform(instance, askew());
        advance(1);
        for (std::size_t i = 0; i < 2; ++i) {
            const bool local = space.value_or(effect.emitters[i].space) == Space::Local;
            EXPECT_TRUE(hasState(only(ofEmitter(read(instance), i)), local ? carried : left, exactTolerance));
        }
    }
}

TEST_P(Spaces, GravityAndWindStayInTheWorld) {
    Emitter emitter = launched({1, 0, 0}, {0, 2, 1});
    emitter.motion = {.gravity = {0, -9.8F, 0}, .wind = {3, 0, 0}, .drag = 0.5F};
    emitter.space = Space::Local;
    const reference::State birth{askew() * glm::vec4(1, 0, 0, 1), askew() * glm::vec4(0, 2, 1, 0)};
    for (const Stepping& stepping : everyStepping) {
        const Particle particle = only(simulate(emitter, 2, stepping, {askew()}));
        EXPECT_TRUE(hasState(particle, reference::ballistic(birth, emitter.motion, 2), exactTolerance)) << stepping;
    }
}

TEST_P(Spaces, ATransformSetAfterTheUpdateMovesLocalParticlesInTheSameFrame) {
    const EffectId effect = load(spriteOf(SquareSprite{}, 10));
    for (const Space space : {Space::World, Space::Local}) {
        const InstanceId instance = play(effect, {.space = space});
        advance(1);
        engine().setTransform(instance, placedAt({30, -20, 0}));
        const dvec3 expected = space == Space::Local ? dvec3(30, -20, 0) : dvec3(0);
        EXPECT_TRUE(isNear(draw().centroid(), expected, 0.01));
        EXPECT_TRUE(isNear(only(read(instance)).position, expected, floatTolerance));
        engine().kill(instance);
    }
}

TEST_P(Spaces, AMirroredInstanceIsMirroredAndSurvivesTheHostsCulling) {
    Emitter emitter = launched({10, 5, 0}, {20, 0, 0});
    emitter.look = {.size = 10, .sprite = SquareSprite{}};
    const EffectId effect = load(emitter);
    for (const Space space : {Space::World, Space::Local}) {
        const InstanceId instance =
            play(effect, {.worldFromLocal = glm::scale(glm::mat4(1), {-1, 1, 1}), .space = space});
        advance(1);
        for (const GLenum face : {GL_BACK, GL_FRONT}) {
            glEnable(GL_CULL_FACE);
            glCullFace(face);
            const Picture picture = draw();
            EXPECT_NEAR(picture.light(), 100, 1);
            EXPECT_TRUE(isNear(picture.centroid(), {-30, 5, 0}, 0.01));
        }
        engine().kill(instance);
    }
}

TEST_P(Spaces, ChildrenAreInTheirParentsSpace) {
    Effect effect = effectOf(launched({1, 0, 0}, {0, 2, 0}));
    effect.emitters[0].space = Space::Local;
    addChildren(effect, {.on = Trigger::Life, .rate = 7, .inheritVelocity = 0.5F}, 5).birth.velocity = vec3(1, 0, 1);
    const InstanceId instance = play(must(engine().load(effect)));
    advance(0.5);
    engine().setTransform(instance, askew());
    advance(1);
    EXPECT_TRUE(pairOff(read(instance), carriedBy(askew(), emitterTreeAt(effect, {0}, 1.5))));
}

TEST_P(Spaces, ALocalRibbonShowsNoTraceOfTheInstancesMove) {
    Emitter emitter = launched({0, 0, 0}, {40, 0, 0});
    emitter.look = {.size = 0, .ribbon = Ribbon{.duration = 0.5F, .width = 4}};
    const InstanceId instance = play(emitter, {.space = Space::Local});
    advance(0.75);
    engine().setTransform(instance, glm::rotate(placedAt({20, -10, 0}), glm::radians(90.0F), {0, 0, 1}));
    advance(0.25);
    const Picture picture = draw();
    EXPECT_EQ(picture.extent(), dvec3(4, 20, 0));
    EXPECT_TRUE(isNear(picture.centroid(), {20, 20, 0}, 0.5));
}

TEST_P(Spaces, BurstsAtManyPlacesInOneFrameAreInTheWorldAndShareAPass) {
    const EffectId effect = load(streamOf(0));
    const auto placeOf = [](std::uint64_t burst) { return vec3(burst % 10, burst / 10 % 10, burst % 3); };
    for (const Space space : {Space::World, Space::Local}) {
        const InstanceId instance = play(effect, {.worldFromLocal = askew(), .space = space});
        for (std::uint64_t i = 0; i < 100; ++i) engine().burst(instance, {.count = 3, .position = placeOf(i)});
        advance(0.1);
        EXPECT_LE(engine().statistics().passes, 1U);
        const Particles particles = read(instance);
        EXPECT_EQ(particles.size(), 300U);
        EXPECT_TRUE(lieAt(
            particles, [&](const Particle& p) { return dvec3(placeOf(p.id / 3)); }, floatTolerance));
        engine().kill(instance);
    }
}

TEST_P(Spaces, BirthsPerDistanceAreEvenAtEverySteppingAndNoneComeOfATeleport) {
    Emitter emitter = streamOf(0);
    emitter.spawn.perDistance = 2;
    const EffectId effect = load(emitter);
    constexpr double speed = 10.25;
    for (const Stepping& stepping : everyStepping) {
        const InstanceId instance = play(effect);
        advance(1);
        double time = 0;
        for (const double step : stepsOver(1, stepping)) {
            engine().setTransform(instance, placedAt(vec3(speed * (time += step), 0, 0)));
            advance(step);
        }
        engine().teleport(instance, placedAt({0, 500, 0}));
        advance(1);
        const Particles particles = read(instance);
        EXPECT_EQ(particles.size(), 20U) << stepping;
        const auto place = [](const Particle& p) { return dvec3(static_cast<double>(p.id + 1) / 2, 0, 0); };
        EXPECT_TRUE(lieAt(particles, place, speed * ageTolerance)) << stepping;
        engine().kill(instance);
    }
}

TEST_P(Spaces, BirthsInheritTheVelocityOfAMoveAndNoneOfATeleport) {
    Emitter emitter = streamOf(8);
    emitter.birth.inheritVelocity = 0.5F;
    emitter.birth.velocity = vec3(0, 1, 0);
    const InstanceId instance = play(emitter);
    advance(0);
    engine().setTransform(instance, placedAt({8, 0, 0}));
    advance(1);
    engine().teleport(instance, placedAt({0, 0, 9}));
    advance(1);
    const Particles particles = read(instance);
    ASSERT_EQ(particles.size(), 16U);
    for (const Particle& p : particles) {
        const reference::State birth =
            p.id < 8 ? reference::State{{p.id + 1, 0, 0}, {4, 1, 0}} : reference::State{{0, 0, 9}, {0, 1, 0}};
        EXPECT_TRUE(hasState(p, reference::ballistic(birth, {}, p.age), exactTolerance)) << p.id;
    }
}

}  // namespace
}  // namespace spindrift::test
