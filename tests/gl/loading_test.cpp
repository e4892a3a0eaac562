// Loading an effect makes every program that it will need, and each of them fits on every driver.
#include "harness/drawing.hpp"
#include "harness/harness.hpp"
#include "harness/modules.hpp"
#include "harness/sample_effects.hpp"

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <set>

namespace spindrift::test {
namespace {

/// GL promises 16, but Apple's drivers count gl_VertexID and gl_InstanceID among them.
constexpr std::size_t portableAttributeSlots = 14;

/// Makes effects that together have every facing in both orders, on sprites and on meshes, and every kind of sprite.
std::map<std::string, Effect> effectsOfEveryLook() {
    const std::array<Facing, 4> facings{FaceCamera{}, FaceVelocity{1}, FaceAxis{}, FaceFree{}};
    const std::array<Sprite, 7> sprites{DiscSprite{},
                                        SquareSprite{},
                                        RingSprite{},
                                        GlowSprite{},
                                        GradientSprite{{{0, Color(1)}, {1, Color(0)}}},
                                        ImageSprite{threePixels().file},
                                        TextureSprite{.name = "sheet"}};
    std::map<std::string, Effect> effects;
    for (std::size_t i = 0; i < 3 * facings.size(); ++i) {
        Emitter emitter = streamOf(20);
        emitter.birth.speed = {1, 5};
        emitter.bind = {{"size", "look.size"}};
        emitter.look.facing = facings[i % facings.size()];
        emitter.look.sort = (i / facings.size() + i) % 2 == 0 ? Sort::Age : Sort::Depth;
        if (i < 2 * facings.size()) {
            emitter.look.sprite = sprites[i % sprites.size()];
        } else {
            emitter.look.mesh = ParticleMesh{twoTriangles().file};
        }
        effects["look " + std::to_string(i)] = effectOf(emitter);
    }
    return effects;
}

/// Switches on, in a parent and in its children, as many features as can go together.
Effect effectWithEveryFeature(bool withGpuOnlyFeatures) {
    Emitter emitter = withIdleForces(swarm());
    emitter.birth.shape = threePixels();
    emitter.birth.inheritVelocity = 1;
    emitter.motion.orbit.value().pulse = Pulse{.amount = 0.5F};
    emitter.motion.quadraticDrag = 0.1F;
    emitter.motion.maxSpeed = 9;
    for (const Solid& solid : solidsWith({.space = Space::Local})) emitter.motion.colliders.push_back(solid.collider);
    emitter.look = {.size = fromTo(1.0F, 2.0F),
                    .colorFrom = ColorFromDirection{},
                    .sprite = ImageSprite{threePixels().file},
                    .ribbon = Ribbon{},
                    .precompute = true,
                    .facing = FaceVelocity{1},
                    .flipbook = Flipbook{.columns = 3, .randomStart = true, .crossfade = true},
                    .sort = Sort::Depth,
                    .softDistance = 1,
                    .lighting = 1};
    emitter.bind = {{"speed", "birth.speed"}, {"size", "look.size"}};
    if (withGpuOnlyFeatures) {
        emitter.motion.colliders.emplace_back(DepthCollider{});
        emitter.hooks = drawingEffects().at("drawing_hooks").emitters[0].hooks;
    }

    Effect effect = effectOf(emitter);
    Emitter& children =
        addChildren(effect, {.on = Trigger::Collision, .count = 2, .inheritVelocity = 1, .inheritColor = true}, 1);
    emitter.spawn = children.spawn;
    emitter.look.sprite = {};
    emitter.look.flipbook.reset();
    emitter.look.mesh = ParticleMesh{.file = twoTriangles().file, .smooth = true};
    children = emitter;
    return effect;
}

/// Counts the slots of the inputs that a vertex shader declares, read or not. A driver reports only those that are
/// read, so this asks the reference compiler.
std::size_t declaredAttributeSlots(const std::string& vertexShader) {
    const std::filesystem::path folder = SPINDRIFT_SHADERS_FOLDER;
    std::filesystem::create_directories(folder);
    const std::string shader = (folder / "attributes.vert").string();
    const std::string report = (folder / "attributes.txt").string();
    std::ofstream(shader) << vertexShader;
    const std::string command =
        "\"" SPINDRIFT_GLSLANG_VALIDATOR "\" -l -q --reflect-all-io-variables \"" + shader + "\" > \"" + report + '"';
    EXPECT_EQ(std::system(command.c_str()), 0);

    const std::map<unsigned long, std::size_t> columnsOfMatrix{
        {GL_FLOAT_MAT2, 2},   {GL_FLOAT_MAT2x3, 2}, {GL_FLOAT_MAT2x4, 2}, {GL_FLOAT_MAT3, 3},  {GL_FLOAT_MAT3x2, 3},
        {GL_FLOAT_MAT3x4, 3}, {GL_FLOAT_MAT4, 4},   {GL_FLOAT_MAT4x2, 4}, {GL_FLOAT_MAT4x3, 4}};
    std::ifstream lines(report);
    std::size_t slots = 0;
    bool amongInputs = false;
    for (std::string line; std::getline(lines, line);) {
        if (line.ends_with("reflection:")) amongInputs = line.starts_with("Pipeline input");
        // An input is reported as in "position: offset 0, type 8b52, size 1, index 0".
        constexpr std::string_view typeLabel = ", type ";
        const std::size_t typeAt = line.find(typeLabel);
        if (!amongInputs || typeAt == std::string::npos || line.starts_with("gl_")) continue;
        const auto matrix = columnsOfMatrix.find(std::stoul(line.substr(typeAt + typeLabel.size()), nullptr, 16));
        slots += matrix != columnsOfMatrix.end() ? matrix->second : 1;
    }
    return slots;
}

TEST(DeclaredAttributes, AreCountedWhetherOrNotTheyAreRead) {
    EXPECT_EQ(declaredAttributeSlots("#version 300 es\n"
                                     "in vec4 used; in mat4 matrix; in float first, second; out float result;\n"
                                     "void main() { gl_Position = used; result = float(gl_VertexID); }\n"),
              7U);
}

TEST(DeclaredAttributes, AreAtMostFourteenInEveryShader) {
    std::map<std::string, Effect> effects = sampleEffects();
    effects.merge(drawingEffects());
    effects.merge(effectsOfEveryLook());
    effects["every feature"] = effectWithEveryFeature(true);
    std::set<std::string> counted;
    for (const auto& [name, effect] : effects) {
        for (const ShaderSource& program : shaderSources(effect, Dialect::Es300)) {
            if (!counted.insert(program.vertex).second) continue;
            EXPECT_LE(declaredAttributeSlots(program.vertex), portableAttributeSlots) << name << ", " << program.name;
        }
    }
    EXPECT_FALSE(counted.empty());
}

class Loading : public EngineTest {
protected:
    /// Makes every call that runs a program, in the ways that might need a program of another kind.
    void useEveryWay(EffectId id, const Effect& effect) {
        View withDepth = perspectiveView(9);
        withDepth.depthTexture = bindNewTarget(GL_RGBA8);
        const auto frame = [&] {
            advance(1.0 / 16);
            draw();
            draw({withDepth});
        };
        const InstanceId first = play(id);
        frame();
        frame();
        engine().setCollisionView(withDepth);
        const InstanceId second = play(id, {.worldFromLocal = glm::scale(placedAt(tilted), vec3(2)),
                                            .space = Space::Local,
                                            .tint = {1, 0.5F, 0, 0.5F},
                                            .prewarm = 0.5});
        frame();
        for (const Emitter& emitter : effect.emitters) {
            for (const Binding& binding : emitter.bind) must(engine().setParameter(first, binding.parameter, 1.0F));
        }
        engine().setTransform(first, placedAt(tilted));
        engine().setMorphProgress(first, 0.5F);
        engine().burst(first, {.count = 5, .position = tilted});
        frame();
        engine().seek(second, 0.25);
        engine().setPaused(first, true);
        frame();
        must(engine().requestLiveCount());
        finishGpu();
        EXPECT_TRUE(engine().liveCount());
        read(second);
        engine().kill(first);
        engine().setCollisionView({});
        frame();
    }

    void expectPortableAndNothingCompiled() {
        const GlTraffic traffic = takeGlTraffic();
        EXPECT_EQ(traffic.compiles, 0U);
        EXPECT_EQ(traffic.links, 0U);
        EXPECT_EQ(traffic.firstDraws, 0U) << "a driver generates a program's code when it first draws";
        EXPECT_LE(traffic.mostAttributeSlots, portableAttributeSlots);
    }

    void expectReadyWhenLoaded(const std::map<std::string, Effect>& effects) {
        for (const auto& [name, effect] : effects) {
            SCOPED_TRACE(name);
            const EffectId id = must(engine().load(effect));
            EXPECT_LE(takeGlTraffic().mostAttributeSlots, portableAttributeSlots);
            useEveryWay(id, effect);
            expectPortableAndNothingCompiled();
            engine().unload(id);
        }
    }
};

SPINDRIFT_RUN_ON_EVERY_BACKEND(Loading);

TEST_P(Loading, TheHostMayChangeOrDestroyItsEffectAfterwards) {
    const auto makeEffect = [] {
        Emitter emitter = swarm();
        emitter.birth.shape = twoTriangles();
        emitter.look.size = 4;
        emitter.look.sprite = ImageSprite{threePixels().file};
        emitter.bind = {{"speed", "birth.speed", BindMode::Multiply}};
        return effectOf(emitter);
    };
    // Setting a parameter and restoring the context are the calls that might look at the effect again.
    const auto playAndUnload = [&](EffectId id) {
        const InstanceId instance = play(id);
        must(engine().setParameter(instance, "speed", 8.0F));
        must(engine().restoreContext());
        advance(1, atFps(8));
        std::pair result(read(instance), draw());
        engine().unload(id);
        return result;
    };
    const Effect kept = makeEffect();
    const auto [expectedParticles, expectedPicture] = playAndUnload(must(engine().load(kept)));

    std::optional<Effect> discarded = makeEffect();
    const EffectId id = must(engine().load(*discarded));
    discarded->emitters[0] = burstOf(1);
    discarded.reset();
    const auto [particles, picture] = playAndUnload(id);
    EXPECT_TRUE(areSame(particles, expectedParticles));
    EXPECT_GT(expectedPicture.light(), 10);
    EXPECT_TRUE(picture.matches(expectedPicture));
}

TEST_P(Loading, ABindingThatNamesNothingFailsTheLoad) {
    Emitter emitter = swarm();
    emitter.bind = {{"strength", "motion.forces[0].strength"}};
    EXPECT_TRUE(failsWith(engine().load(effectOf(emitter)), ErrorCode::UnknownKey, "emitters[0].bind[0].key"));
}

TEST_P(Loading, ASampleLeavesNothingToCompile) {
    expectReadyWhenLoaded(sampleEffects());
}

TEST_P(Loading, AnyLookLeavesNothingToCompile) {
    expectReadyWhenLoaded(effectsOfEveryLook());
    if (GetParam() != Backend::Cpu) expectReadyWhenLoaded(drawingEffects());
}

TEST_P(Loading, ASmallEmitterThatGrowsLargeAndShrinksAgainCompilesNothing) {
    Emitter plain = streamOf(20);
    plain.birth = {.spread = 180, .speed = {1, 50}, .lifetime = Range(0.25F)};
    Emitter stepped = plain;
    stepped.motion.forces = {AttractorForce{.strength = 1}};
    const InstanceId instance = play(must(engine().load(effectOf(plain, stepped))));
    takeGlTraffic();
    for (int frame = 0; frame < 48; ++frame) {
        if (frame == 2) engine().burst(instance, {.count = 100'000});
        advance(0.125);
        draw();
    }
    expectPortableAndNothingCompiled();
}

TEST_P(Loading, EveryFeatureTogetherTakesAtMostFourteenAttributes) {
    const Effect effect = effectWithEveryFeature(GetParam() != Backend::Cpu);
    useEveryWay(must(engine().load(effect)), effect);
    const GlTraffic traffic = takeGlTraffic();
    EXPECT_GT(traffic.links, 0U);
    EXPECT_LE(traffic.mostAttributeSlots, portableAttributeSlots);
}

}  // namespace
}  // namespace spindrift::test
