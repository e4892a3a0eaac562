#include "harness/drawing.hpp"
#include "harness/harness.hpp"

namespace spindrift::test {
namespace {

SPINDRIFT_GPU_SUITE(GlslHooks);
SPINDRIFT_SUITE_ON(GlslHooksInCpuMode, Backend::Cpu);

Emitter hookedBy(const Hooks& hooks) {
    Emitter emitter = spriteOf(SquareSprite{}, 40);
    emitter.hooks = hooks;
    return emitter;
}

testing::AssertionResult blamesHook(const Status& status, const std::string& key, const std::string& file,
                                    const std::string& words) {
    if (status) return testing::AssertionFailure() << "it succeeded";
    const Error& error = status.errors().front();
    const bool named =
        error.code == ErrorCode::Shader && error.path == "emitters[0].hooks." + key && error.file == file;
    return testing::AssertionResult(named && error.message.find(words) != std::string::npos) << status.message();
}

TEST_P(GlslHooks, AtBirthChangeAParticleBeforeItMoves) {
    Emitter emitter = streamOf(200);
    emitter.birth.velocity = vec3(0, 1, 0);
    emitter.hooks.birth = hookOf(R"(void onBirth(inout Live p) {
        p.position = vec3(p.time, 0.0, p.random.x);
        p.velocity *= 3.0;
        p.lifetime = 1.5;
    })");
    for (const Stepping& stepping : {atFps(24), inOneStep}) {
        const Particles particles = simulate(emitter, 2, stepping);
        EXPECT_NEAR(static_cast<double>(particles.size()), 300, 1);
        const auto place = [](const Particle& p) { return dvec3(2 - p.age, 3 * p.age, p.position.z); };
        EXPECT_TRUE(lieAt(particles, place, steppingTolerance)) << stepping;
        EXPECT_TRUE(areUniform(particles, {[](const Particle& p) { return p.position.z; }}));
    }
}

TEST_P(GlslHooks, AtUpdateAddToTheBuiltInMotionAndCanKill) {
    Emitter emitter = streamOf(10);
    emitter.motion.gravity = {0, -2, 0};
    emitter.hooks.update = hookOf(R"(void onUpdate(inout Live p, float seconds) {
        p.position.x += 3.0 * seconds;
        p.position.z = p.age + p.time;
        if (p.age > 1.0) p.lifetime = 0.0;
    })");
    for (const Stepping& stepping : {atFps(24), jittered, inOneStep}) {
        const Particles particles = simulate(emitter, 2.05, stepping);
        EXPECT_EQ(particles.size(), 10U) << stepping;
        const auto place = [](const Particle& p) { return dvec3(3 * p.age, -p.age * p.age, p.age + 2.05); };
        EXPECT_TRUE(lieAt(particles, place, steppingTolerance)) << stepping;
    }
}

TEST_P(GlslHooks, AtShadingSeeAndGiveStraightColor) {
    Emitter emitter = hookedBy({.shade = hookOf(R"(vec4 onShade(vec4 color, Shading at) {
        if (at.position.x > 20.0) return vec4(at.age / 10.0, at.life, at.time / 5.0, 1.0);
        return vec4(at.uv, color.b, 0.5 * color.a);
    })")});
    emitter.birth.position = {10, 0, 0};
    emitter.look.color = Color(1, 1, 0.6F, 0.8F);
    const auto expected = [](dvec2 point) {
        const dvec2 uv = (point - dvec2(-10, -20)) / 40.0;
        if (uv != glm::clamp(uv, 0.0, 1.0)) return dvec3(0);
        return point.x > 20 ? dvec3(0.2, 0.2, 0.4) : 0.4 * dvec3(uv, 0.6);
    };
    EXPECT_TRUE(render(emitter, 2).matches(expected, 1));
}

/// The file is as an editor on Windows saves it, and its helpers are named like the engine's own.
Emitter withOneFileForEveryHook() {
    const Asset<ShaderCode> file = hookOf(
        "\xEF\xBB\xBF// Caf\xC3\xA9\r\n"
        "const float tau = 2.0;\r\n"
        "uint hash(uint x) { return x + 1u; }\r\n"
        "float random(uint key, uint draw) { return float(hash(key) + draw); }\r\n"
        "struct Particle { float light; float random; };\r\n"
        "void onBirth(inout Live p) {\r\n"
        "    Particle mine = Particle(tau, random(1u, 2u));\r\n"
        "    p.position.x = p.values.x * mine.light * mine.random + 0.0 * p.random.x;\r\n"
        "}\r\n"
        "void onUpdate(inout Live p, float seconds) { p.position.y = p.values.y; }\r\n"
        "vec4 onShade(vec4 color, Shading at) { return vec4(at.values.zw, 0.5 / tau, 1.0); } // No newline");
    Emitter emitter = hookedBy({.birth = file, .update = file, .shade = file, .values = {-4, 5, 0.2F, 0.4F}});
    emitter.bind = {{"values", "hooks.values"}};
    return emitter;
}

TEST_P(GlslHooks, MayShareAFileAndTheEnginesNamesAndReadEachInstancesValues) {
    const EffectId effect = load(withOneFileForEveryHook());
    const InstanceId plain = play(effect);
    const InstanceId overridden = play(effect);
    takeGlTraffic();
    EXPECT_TRUE(engine().setParameter(overridden, "values", vec3(3, 5, 1)));
    advance(0.1);
    EXPECT_TRUE(isNear(only(read(plain)).position, {-32, 5, 0}, floatTolerance));
    EXPECT_TRUE(isNear(only(read(overridden)).position, {24, 5, 0}, floatTolerance));
    const Picture picture = draw();
    EXPECT_TRUE(isColor(picture.at(-32, 5), {0.2, 0.4, 0.25}));
    EXPECT_TRUE(isColor(picture.at(24, 5), {1, 0.4, 0.25}));
    EXPECT_EQ(takeGlTraffic().links, 0U);
}

TEST_P(GlslHooks, ACompileErrorNamesTheUsersFileAndLine) {
    const auto attempt = [&](const Hooks& hooks) -> Status { return engine().load(effectOf(hookedBy(hooks))); };
    const Asset<ShaderCode> good = hookOf("void onBirth(inout Live p) {\n}\n", "good.glsl");
    const Asset<ShaderCode> update =
        hookOf("\xEF\xBB\xBF// One\r\nvoid onUpdate(inout Live p, float s) {\r\n  p.age = nonsense;\r\n}", "u.glsl");
    EXPECT_TRUE(blamesHook(attempt({.birth = good, .update = update}), "update", "u.glsl", "line 3: "));
    EXPECT_TRUE(blamesHook(attempt({.birth = hookOf("oops", "b.glsl")}), "birth", "b.glsl", "line 1: "));
    const Asset<ShaderCode> shade = hookOf("vec4 onShade(vec4 c, Shading at) {\n  return tint;\n}", "s.glsl");
    EXPECT_TRUE(blamesHook(attempt({.shade = shade}), "shade", "s.glsl", "line 2: "));
}

TEST_P(GlslHooks, AMissingFunctionIsNamed) {
    const auto attempt = [&](const Hooks& hooks) -> Status { return engine().load(effectOf(hookedBy(hooks))); };
    const Asset<ShaderCode> birth = hookOf("void onBirth(inout Live p) {}", "birth.glsl");
    const Asset<ShaderCode> empty = hookOf("// Nothing yet.", "empty.glsl");
    EXPECT_TRUE(blamesHook(attempt({.birth = empty}), "birth", "empty.glsl", "onBirth"));
    EXPECT_TRUE(blamesHook(attempt({.birth = birth, .update = empty}), "update", "empty.glsl", "onUpdate"));
    EXPECT_TRUE(blamesHook(attempt({.shade = empty}), "shade", "empty.glsl", "onShade"));
}

TEST_P(GlslHooks, KeepAttributesFromStepToStepAndShadeByThem) {
    const Emitter emitter =
        hookedBy({.birth = hookOf("void onBirth(inout Live p) { p.attributes.y = 0.25; }"),
                  .update = hookOf("void onUpdate(inout Live p, float seconds) { p.attributes.x += 0.5 * seconds; }"),
                  .shade = hookOf("vec4 onShade(vec4 color, Shading at) { return vec4(at.attributes.xyz, 1.0); }"),
                  .attributes = true});
    play(emitter);
    advance(1.5, jittered);
    EXPECT_TRUE(isColor(draw().at(0, 0), {0.75, 0.25, 0}));
}

TEST_P(GlslHooks, SampleTheirTexturesInEachStage) {
    const Emitter emitter =
        hookedBy({.birth = hookOf(
                      "void onBirth(inout Live p) { p.position.xy = 40.0 * textureLod(hookTexture1, vec2(0.25, 0.5), "
                      "0.0).xy; }"),
                  .shade = hookOf("vec4 onShade(vec4 color, Shading at) { return texture(hookTexture0, at.uv); }"),
                  .textures = {imageOf(2, [](dvec2) { return glm::dvec4(1, 0.6, 0.2, 1); }), uvImage()}});
    const Picture picture = render(emitter, 0.1);
    EXPECT_TRUE(isNear(picture.centroid(), {10, 20, 0}, 0.5));
    EXPECT_TRUE(isColor(picture.at(10, 20), {1, 0.6, 0.2}));
}

TEST_P(GlslHooks, SeeTheUvsOfAMeshAndOfARibbon) {
    const Emitter sprite =
        hookedBy({.shade = hookOf("vec4 onShade(vec4 c, Shading at) { return vec4(at.uv, 0, 1); }")});
    Emitter mesh = sprite;
    mesh.look.mesh = ParticleMesh{texturedSquare()};
    Emitter ribbon = sprite;
    ribbon.birth.position = {-60, 0, 0};
    ribbon.birth.velocity = vec3(80, 0, 0);
    ribbon.look.size = 0;
    ribbon.look.ribbon = Ribbon{.width = 40, .strip = Strip{}};
    EXPECT_TRUE(render(mesh, 1).matches(render(sprite, 1), 1));
    EXPECT_TRUE(render(ribbon, 1).matches(render(sprite, 1), 1));
}

TEST_P(GlslHooksInCpuMode, AreEachRefusedByName) {
    const Status status = engine().load(effectOf(withOneFileForEveryHook()));
    for (const std::string key : {"birth", "update", "shade"}) {
        EXPECT_TRUE(failsWith(status, ErrorCode::Unsupported, "emitters[0].hooks." + key));
    }
}

}  // namespace
}  // namespace spindrift::test
