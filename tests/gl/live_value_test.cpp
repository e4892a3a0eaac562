// A parameter or a scale acts as the written value would, and changing it is a motion.
#include "harness/drawing.hpp"
#include "harness/harness.hpp"
#include "harness/modules.hpp"

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(LiveValues);
SPINDRIFT_GPU_SUITE(LiveHooks);

glm::mat4 scaledBy(const vec3& scale) {
    return glm::scale(glm::mat4(1), scale);
}

TEST_P(LiveValues, ABoundLifetimeGivesChildrenAlongALifeTheRoomThatTheyNeed) {
    Effect effect = effectOf(launched(vec3(0), {1, 0, 0}));
    addChildren(effect, {.on = Trigger::Life, .rate = 10}, 3);
    const Particles written = simulate(effect, 5.05);
    ASSERT_EQ(written.size(), 31U);

    effect.emitters[1].birth.lifetime = Range(0.5F);
    effect.emitters[1].bind = {{"life", "birth.lifetime", BindMode::Set}};
    const EffectId id = must(engine().load(effect));
    const InstanceId early = play(id);
    const InstanceId late = play(id);
    const InstanceId untouched = play(id);
    must(engine().setParameter(early, "life", 3.0F));
    advance(1, atFps(30));
    must(engine().setParameter(late, "life", 3.0F));
    advance(4.05, atFps(30));
    EXPECT_TRUE(areSame(read(early), written, steppingTolerance));
    EXPECT_TRUE(pairOff(read(late), written));
    EXPECT_EQ(read(untouched).size(), 6U);
}

TEST_P(LiveValues, AScaleGivesChildrenThatDieAtTheirApexTheRoomThatTheyNeed) {
    Effect effect = effectOf(burstOf(1));
    Emitter& child = addChildren(effect, {.on = Trigger::Life, .rate = 10}, 1);
    child.birth = {.speed = 5, .lifetime = Apex{}};
    child.motion.gravity = {0, -10, 0};
    EXPECT_EQ(ofEmitter(simulate(effect, 5.05, atFps(30), {.worldFromLocal = scaledBy(vec3(4))}), 1).size(), 20U);
}

TEST_P(LiveValues, AnEndOfARangeCanBeBoundButNotPastTheOther) {
    Emitter emitter = burstOf(1);
    emitter.birth.shape = SphereShape{.radius = 2, .innerRadius = 1};
    emitter.look.size.start = Range(1, 2);
    emitter.bind = {{"least", "look.size.min", BindMode::Set},
                    {"most", "look.size.start.max", BindMode::Set},
                    {"radius", "birth.shape.radius", BindMode::Set}};
    const InstanceId instance = play(emitter);
    EXPECT_TRUE(failsWith(engine().setParameter(instance, "least", 5.0F), ErrorCode::InvalidValue,
                          "emitters[0].look.size.min"));
    EXPECT_TRUE(failsWith(engine().setParameter(instance, "most", 0.5F), ErrorCode::InvalidValue));
    EXPECT_TRUE(failsWith(engine().setParameter(instance, "radius", 0.5F), ErrorCode::InvalidValue));
    must(engine().setParameter(instance, "most", 20.0F));
    must(engine().setParameter(instance, "least", 20.0F));
    advance(0);
    EXPECT_NEAR(draw().light(), pi * 10 * 10, 3);
}

TEST_P(LiveValues, ABoundColliderSweepsAndPushes) {
    const std::vector<std::pair<Collider, std::string>> pushers{{BoxCollider{.size = {0.1F, 4, 4}}, "center"},
                                                                {SphereCollider{.radius = 0.05F}, "center"},
                                                                {SphereCollider{.radius = 0.05F}, "radius"}};
    for (const auto& [collider, key] : pushers) {
        Emitter emitter = launched({1, 0, 0}, vec3(0));
        emitter.motion.colliders = {collider};
        emitter.bind = {{"way", "motion.colliders[0]." + key, BindMode::Add}};
        for (const int fps : {8, 30, 144}) {
            const InstanceId instance = play(emitter);
            advance(0);
            for (int frame = 1; frame <= fps; ++frame) {
                const float way = 5.0F * static_cast<float>(frame) / static_cast<float>(fps);
                must(engine().setParameter(instance, "way", key == "radius" ? ParameterValue(way) : vec3(way, 0, 0)));
                advance(1.0 / fps);
            }
            const Particle particle = only(read(instance));
            EXPECT_TRUE(hasState(particle, {{5.05, 0, 0}, {5, 0, 0}}, steppedTolerance)) << key << " at " << fps;
            EXPECT_GE(engine().bounds(instance).value().max.x, particle.position.x);
            engine().kill(instance);
        }
    }
}

TEST_P(LiveValues, ABoundFollowSpeedAddsUpItsPhase) {
    Emitter emitter = streamOf(16);
    emitter.birth.follow = FollowCircle{.radius = 1, .speed = 90, .normal = {0, 0, 1}};
    emitter.birth.lifetime = Range(1);
    emitter.bind = {{"pace", "birth.follow.speed", BindMode::Multiply}};
    const InstanceId instance = play(emitter, {.prewarm = 600});
    advance(0);
    double degrees = 0;
    for (int frame = 1; frame <= 16; ++frame) {
        const float pace = 1 + static_cast<float>(frame) / 160;
        must(engine().setParameter(instance, "pace", pace));
        advance(1.0 / 16);
        degrees += 90.0 * pace / 16;
        EXPECT_TRUE(
            isNear(read(instance).back().position, reference::turned({1, 0, 0}, {0, 0, 1}, degrees), exactTolerance));
    }
}

TEST_P(LiveValues, ABoundCurlEvolutionAddsUpItsPhase) {
    const CurlForce curl{.strength = 3, .evolution = 1};
    Emitter emitter = withForce(streamOf(0), curl);
    emitter.bind = {{"pace", "motion.forces[4].evolution", BindMode::Multiply}};
    const InstanceId instance = play(emitter, {.prewarm = 600});
    engine().burst(instance, {.count = 1});
    advance(0);
    must(engine().setParameter(instance, "pace", 1.1F));
    const double moment = 1.0 / 256;
    advance(moment);
    EXPECT_TRUE(isNear(dvec3(only(read(instance)).velocity) / moment,
                       reference::curlAt(curl, dvec3(0), 600 + 1.1 * moment / 2), steppedTolerance * curl.strength));
}

TEST_P(LiveValues, ALocalInstanceThatGrowsFromNothingFallsAsFarAsAtFullSize) {
    Emitter emitter = launched(vec3(0), {1, 0, 0});
    emitter.space = Space::Local;
    emitter.motion = {.gravity = {0, -10, 0}, .drag = 0.5F};
    const dvec3 truth = reference::ballistic({{}, {1, 0, 0}}, emitter.motion, 1).position;
    for (const bool isStepped : {false, true}) {
        if (isStepped) emitter.motion.maxSpeed = 1000.0F;
        for (const int fps : {24, 60, 240}) {
            const InstanceId instance = play(emitter, {.worldFromLocal = scaledBy(vec3(0))});
            advance(0);
            for (int frame = 1; frame <= fps; ++frame) {
                engine().setTransform(instance, scaledBy(vec3(dvec3(std::min(2.0 * frame / fps, 1.0)))));
                advance(1.0 / fps);
            }
            EXPECT_TRUE(isNear(only(read(instance)).position, truth, steppedTolerance)) << isStepped << " at " << fps;
            engine().kill(instance);
        }
    }
}

TEST_P(LiveValues, AMeshsNormalsStayNormalUnderAScale) {
    Emitter emitter = burstOf(1);
    emitter.birth = {.shape = shapeOf({.positions = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}, .triangles = {{0, 1, 2}}}),
                     .outward = true,
                     .speed = 1};
    for (const Space space : {Space::World, Space::Local}) {
        const Particle p =
            only(simulate(emitter, 0, inOneStep, {.worldFromLocal = scaledBy({4, 1, 1}), .space = space}));
        EXPECT_TRUE(isNear(glm::normalize(p.velocity), glm::normalize(dvec3(0.25, 1, 1)), exactTolerance));
    }
}

TEST_P(LiveHooks, ARibbonFollowsAHookAtAnyFrameRate) {
    Emitter emitter = spriteOf(SquareSprite{}, 0);
    emitter.look.ribbon = Ribbon{.duration = 0.25F, .segments = 128, .width = 2};
    emitter.hooks.update = hookOf(
        "void onUpdate(inout Live p, float s) { p.position = vec3(500.0 * p.age - 50.0, 20.0 * sin(200.0 * p.age), 0); "
        "}");
    emitter.birth.position = {-50, 0, 0};
    const auto pictureAt = [&](double fps) {
        const InstanceId instance = play(emitter);
        advance(0.2, atFps(fps));
        Picture picture = draw();
        engine().kill(instance);
        return picture;
    };
    EXPECT_NEAR(pictureAt(30).extent().y, 42, 2);
    EXPECT_TRUE(pictureAt(30).matches(pictureAt(240), 8));
}

TEST_P(LiveHooks, ValuesOverLifeGoOnFromWhereAHookCutsTheLife) {
    Emitter emitter = spriteOf(SquareSprite{}, 20);
    emitter.look.opacity = fromTo(1.0F, 0.0F);
    emitter.hooks.update = hookOf("void onUpdate(inout Live p, float s) { if (p.age >= 2.0) p.lifetime = 3.0; }");
    for (const auto& [time, opacity] : {std::pair{1.99, 0.801}, {2.01, 0.792}, {2.5, 0.4}}) {
        EXPECT_TRUE(isColor(render(emitter, time).at(0, 0), dvec3(opacity), 2)) << time;
    }
}

TEST_P(LiveHooks, AHookThatReadsASamplerOrABlockIsRefused) {
    for (const std::string code :
         {"uniform sampler2D noise; vec4 onShade(vec4 color, Shading at) { return texture(noise, at.uv); }",
          "layout(std140) uniform noise { vec4 own; }; vec4 onShade(vec4 color, Shading at) { return own; }"}) {
        Emitter emitter = burstOf(1);
        emitter.hooks.shade = hookOf(code);
        const Result<EffectId> loaded = engine().load(effectOf(emitter));
        EXPECT_TRUE(failsWith(loaded, ErrorCode::Shader, "emitters[0].hooks.shade"));
        EXPECT_NE(loaded.message().find("\"noise\""), std::string::npos);
    }
}

}  // namespace
}  // namespace spindrift::test
