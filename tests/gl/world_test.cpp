#include "harness/drawing.hpp"
#include "harness/harness.hpp"
#include "harness/sub_emitters.hpp"

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(OriginShift);
SPINDRIFT_SUITE(Wrapping);
SPINDRIFT_SUITE(Conventions);

/// Makes a spray that bounces on the world's ground, is pulled to a point of the world, and has children.
Effect sprayInTheWorld() {
    Emitter spray = streamOf(30);
    spray.spawn.perDistance = 2;
    spray.birth = {.position = {0, 3, 1}, .spread = 50, .speed = {4, 9}, .lifetime = Range(1.5F)};
    spray.motion.gravity = {0, -20, 0};
    spray.motion.forces = {AttractorForce{.position = {-30, 9, 0}, .strength = 4, .space = Space::World}};
    spray.motion.colliders = {PlaneCollider{.surface = {.bounce = 0.6F}}};
    spray.look = {.size = 6, .rotation = 20, .sprite = SquareSprite{}, .lighting = 1};
    spray.bind = {{"target", "motion.forces[0].position"}, {"gravity", "motion.gravity"}};
    Effect effect = effectOf(spray);
    addChildren(effect, {.count = 2}, 1).birth.speed = 5;
    return effect;
}

Particles transformed(Particles particles, const glm::mat4& transform) {
    for (Particle& p : particles) {
        p.position = transform * glm::vec4(p.position, 1);
        p.velocity = transform * glm::vec4(p.velocity, 0);
    }
    return particles;
}

TEST_P(OriginShift, ChangesNothingButTheCoordinates) {
    const vec3 offset(-512, 64, 256);
    const auto run = [&](const vec3& shift) {
        replaceEngine();
        const InstanceId instance = play(must(engine().load(sprayInTheWorld())));
        vec3 origin(0);
        for (int frame = 1; frame <= 60; ++frame) {
            engine().setTransform(instance, placedAt(origin + vec3(0.125F * static_cast<float>(frame), 0, 0)));
            if (frame == 20) engine().burst(instance, {.count = 3, .position = vec3(4, 4, 4)});
            if (frame == 20) engine().shiftOrigin(origin = shift);
            if (frame == 40) must(engine().setParameter(instance, "target", origin + vec3(30, 9, 0)));
            advance(1.0 / 30);
        }
        const Bounds box = engine().bounds(instance).value();
        for (const Particle& p : read(instance)) EXPECT_EQ(glm::clamp(p.position, box.min, box.max), p.position);
        return transformed(read(instance), placedAt(-shift));
    };
    EXPECT_TRUE(areSame(run(offset), run(vec3(0)), 2e-4));
}

TEST_P(OriginShift, ShowsBeforeTheNextUpdateAndLastsThroughAReplay) {
    const InstanceId instance = play(must(engine().load(sprayInTheWorld())));
    advance(2, atFps(30));
    const Picture before = draw();
    const Particles particles = read(instance);
    EXPECT_FALSE(engine().shiftOrigin(dvec3(infinity)));
    EXPECT_TRUE(engine().shiftOrigin({1024, -256, 0}));
    Shot shot;
    shot.view.viewFromWorld = placedAt({-1024, 256, 0});
    EXPECT_TRUE(draw(shot).matches(before));
    EXPECT_EQ(engine().settings(instance)->worldFromLocal, placedAt({1024, -256, 0}));
    must(engine().restoreContext());
    advance(0);
    EXPECT_TRUE(areSame(transformed(read(instance), shot.view.viewFromWorld), particles, 2e-3));
}

Emitter snowfall() {
    Emitter snow = burstOf(200);
    snow.birth = {.shape = BoxShape{{20, 10, 20}}, .velocity = vec3(7, -1, 0), .lifetime = Forever{}};
    snow.motion.wrap = Wrap{.size = {20, 0, 20}};
    return snow;
}

View viewFrom(const vec3& eye) {
    View view = flatView();
    view.viewFromWorld = placedAt(-eye);
    return view;
}

TEST_P(Wrapping, ParticlesStayRoundTheCameraAndKeepTheirPlacesInTheWorld) {
    Emitter free = snowfall();
    free.motion.wrap.reset();
    const Particles unwrapped = simulate(free, 3);
    for (const Stepping& stepping : {atFps(60), inOneStep}) {
        const InstanceId instance = play(snowfall());
        vec3 eye(0);
        for (const double step : stepsOver(3, stepping)) {
            eye += static_cast<float>(step) * vec3(-100, 30, 45);
            engine().setCamera(viewFrom(eye));
            advance(step);
        }
        const Particles particles = read(instance);
        const Bounds box = engine().bounds(instance).value();
        ASSERT_EQ(particles.size(), unwrapped.size());
        for (std::size_t i = 0; i < particles.size(); ++i) {
            const dvec3 position = particles[i].position;
            const dvec3 jump = position - dvec3(unwrapped[i].position);
            EXPECT_TRUE(isNear(jump, dvec3(20, 0, 20) * glm::round(jump / 20.0), 1e-3));
            EXPECT_LE(std::max(std::abs(position.x - eye.x), std::abs(position.z - eye.z)), 10.001);
            EXPECT_EQ(glm::clamp(particles[i].position, box.min, box.max), particles[i].position);
        }
        engine().kill(instance);
    }
}

TEST_P(Wrapping, AParticleBornOutsideFeelsTheForcesOfItsPlaceInside) {
    Emitter flake = burstOf(1);
    flake.motion = {.forces = {AttractorForce{.position = {9, 0, 0}, .strength = 5}}};
    flake.motion.wrap = Wrap{.size = {20, 0, 0}};
    flake.birth.position = {2, 0, 0};
    const Particles bornInside = simulate(flake, 0.5, atFps(8));
    flake.birth.position = {22, 0, 0};
    EXPECT_TRUE(areSame(simulate(flake, 0.5, atFps(8)), bornInside, floatTolerance));
}

TEST_P(Wrapping, ParticlesFadeTowardTheSidesAndCannotHaveRibbons) {
    Emitter flake = spriteOf(SquareSprite{}, 4);
    flake.birth.position = {140, 0, 0};
    flake.motion.wrap = Wrap{.size = {100, 0, 0}, .fade = 0.5F};
    EXPECT_TRUE(isColor(render(flake).at(40, 0), dvec3(0.4)));
    flake.look.ribbon = Ribbon{};
    EXPECT_TRUE(failsWith(validate(effectOf(flake)), ErrorCode::InvalidValue, "emitters[0].look.ribbon"));
}

TEST_P(Conventions, AHostWithOtherAxesSeesTheSameEffect) {
    const auto run = [&](Up up, const glm::mat4& hostFromEffect) {
        replaceEngine({}, {.up = up});
        const auto inHost = [&](const vec3& v) { return glm::mat3(hostFromEffect) * v; };
        const glm::mat4 place =
            hostFromEffect * glm::rotate(placedAt({5, 2, 1}), 0.4F, tilted) * glm::transpose(hostFromEffect);
        const InstanceId instance = play(must(engine().load(sprayInTheWorld())), {.worldFromLocal = place, .seed = 1});
        must(engine().setParameter(instance, "target", inHost({30, 9, 2})));
        must(engine().setParameter(instance, "gravity", inHost({1, -15, 2})));
        engine().burst(
            instance,
            {.count = 3, .position = inHost({1, 9, 2}), .direction = inHost(tilted), .velocity = inHost({0, 3, 1})});
        advance(1, atFps(30));
        engine().shiftOrigin(inHost({0, 8, 4}));
        advance(1, atFps(30));
        const Bounds box = engine().bounds(instance).value();
        for (const Particle& p : read(instance)) EXPECT_EQ(glm::clamp(p.position, box.min, box.max), p.position);

        // A host with y down flips its projection, and one with z up turns its camera.
        Shot shot;
        (up == Up::NegativeY ? shot.view.clipFromView : shot.view.viewFromWorld) *= glm::transpose(hostFromEffect);
        shot.view.pointLights = {{inHost({0, 30, 9}), {300, 0, 0}, 90}};
        shot.view.fog = {.color = {0, 0, 1}, .heightDensity = 0.1F, .height = 9};
        return std::pair(transformed(read(instance), glm::transpose(hostFromEffect)), draw(shot));
    };
    const auto [particles, picture] = run(Up::PositiveY, glm::mat4(1));
    ASSERT_GT(picture.light(), 50);
    for (const auto& [up, axes] : {std::pair(Up::PositiveZ, glm::mat4(glm::mat3({1, 0, 0}, {0, 0, 1}, {0, -1, 0}))),
                                   {Up::NegativeY, glm::scale(glm::mat4(1), {1, -1, 1})}}) {
        const auto [turnedParticles, turnedPicture] = run(up, axes);
        EXPECT_TRUE(areSame(turnedParticles, particles, floatTolerance));
        EXPECT_TRUE(turnedPicture.matches(picture, 1));
    }
}

TEST_P(Conventions, UprightSpritesRollWithTheWorldAndNotWithTheCamera) {
    Shot shot;
    shot.view.viewFromWorld = glm::rotate(glm::mat4(1), glm::radians(30.0F), {0, 0, 1});
    const Emitter square = spriteOf(SquareSprite{}, 40);
    EXPECT_TRUE(showsParallelogram(render(square, 0, shot), dvec3(0), {20, 0, 0}, {0, 20, 0}));
    shot.view.upright = true;
    const double along = 10 * std::sqrt(3);
    EXPECT_TRUE(showsParallelogram(render(square, 0, shot), dvec3(0), {along, 10, 0}, {-10, along, 0}));
}

TEST_P(Conventions, WhatWasSetCanBeReadBack) {
    replaceEngine({}, {.up = Up::PositiveZ});
    const EffectId effect = must(engine().load(sprayInTheWorld()));
    const LevelOfDetail detail{1, 2, 3, true};
    const InstanceId id = play(effect, {placedAt(tilted), 7, Space::Local, Color(0.5F), 0, true, 6, -2, false, detail});
    engine().setPointer(id, {1, 2, 3});
    engine().setStageSize(id, {4, 5});
    engine().setRateScale(id, 2);
    engine().setTimeScale(id, 3);
    engine().setPaused(id, true);
    engine().stopEmitting(id);
    engine().setMorphProgress(id, 0.5F);
    must(engine().setParameter(id, "target", tilted));
    engine().setTexture("star", 9);
    engine().setQuality(0.5F);
    engine().setParticleBudget(100);

    const InstanceSettings s = engine().settings(id).value();
    EXPECT_EQ(std::tie(s.effect, s.worldFromLocal, s.seed, s.space, s.tint, s.killWhenFinished),
              std::tuple(effect, placedAt(tilted), 7U, Space::Local, Color(0.5F), true));
    EXPECT_EQ(std::tie(s.layers, s.priority, s.visible, s.detail, s.pointer, s.stageSize),
              std::tuple(6U, -2, false, detail, vec3(1, 2, 3), glm::vec2(4, 5)));
    EXPECT_EQ(std::tie(s.rateScale, s.timeScale, s.paused, s.emitting, s.morphProgress),
              std::tuple(2.0, 3.0, true, false, 0.5F));
    EXPECT_EQ(engine().parameter(id, "target"), ParameterValue(tilted));
    EXPECT_FALSE(engine().parameter(id, "gravity"));
    EXPECT_EQ(
        std::tuple(engine().texture("star"), engine().texture("moon"), engine().quality(), engine().particleBudget()),
        std::tuple(9U, 0U, 0.5F, 100U));
    engine().kill(id);
    EXPECT_FALSE(engine().settings(id));
}

}  // namespace
}  // namespace spindrift::test
