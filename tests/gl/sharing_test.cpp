// Small emitters of different effects share passes and programs, and that changes nothing about their particles.
#include "harness/harness.hpp"

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(Sharing);
SPINDRIFT_GPU_SUITE(SharedPasses);

constexpr int kindsOfSmallEmitter = 12;

/// Makes one of several small emitters that differ in shape, motion and look. `scale` changes its numbers and nothing
/// else.
Emitter smallEmitter(int kind, float scale = 1) {
    const std::array<Shape, 5> shapes{SphereShape{.radius = scale}, BoxShape{vec3(scale)},
                                      ConeShape{.radius = 0.5F, .height = scale}, CircleShape{.radius = scale},
                                      LineShape{.to = scale * tilted}};
    const PlaneCollider floor{.point = {0, -2 * scale, 0}, .surface = {.bounce = 0.6F}};
    const BoxCollider lid{.center = {0, 4 * scale, 0}, .size = {40, 1, 40}, .surface = {.bounce = 0.4F}};
    const std::array<Motion, 6> motions{
        Motion{.gravity = {0, -3 * scale, 0}, .drag = 0.3F},
        Motion{.drag = {0.1F, scale}, .orbit = Orbit{.speed = {20, 90 * scale}}},
        Motion{.forces = {AttractorForce{.position = {9, 9, 0}, .strength = 2 * scale}}},
        Motion{.forces = {VortexForce{.strength = scale, .lift = 1}, CurlForce{.strength = scale, .frequency = 0.2F}}},
        Motion{.gravity = {0, -9, 0}, .colliders = {floor}},
        Motion{.forces = {RadialForce{.strength = scale}}, .colliders = {lid, floor}}};

    Emitter emitter = streamOf(40 * scale);
    emitter.birth = {.shape = shapes[kind % shapes.size()], .spread = 40, .speed = {1, 4}, .lifetime = Range(1, 2)};
    emitter.motion = motions[kind % motions.size()];
    emitter.look.size = kind % 2 == 0 ? Value(2 * scale) : fromTo(3 * scale, 1.0F);
    if (kind % 3 == 0) emitter.look.size.overLife = {{0, 0.5F}, {0.2F * scale, 1}, {1, 0}};
    if (kind % 4 == 0) emitter.look.color.overLife = {{0, Color(1)}, {1, Color(1, 0.5F * scale, 0, 0)}};
    return emitter;
}

TEST_P(SharedPasses, TwiceTheEffectsTakeNoMorePassesAndNoMorePrograms) {
    const auto addEffects = [&](float scale) {
        for (int kind = 0; kind < kindsOfSmallEmitter; ++kind) play(smallEmitter(kind, scale));
    };
    const auto passesOfASteadyFrame = [&] {
        advance(2.5, atFps(16));
        takeGlTraffic();
        advance(1.0 / 16);
        draw();
        const std::size_t passes = takeGlTraffic().passes;
        EXPECT_EQ(engine().statistics().passes, passes);
        return passes;
    };
    addEffects(1);
    addEffects(1.125F);
    const std::size_t passes = passesOfASteadyFrame();
    const std::size_t programs = engine().statistics().programsCompiled;
    EXPECT_GT(passes, 0U);
    // These are the budgets for a whole level.
    EXPECT_LE(passes, 20U);
    EXPECT_LE(programs, 25U);

    addEffects(1.25F);
    addEffects(1.375F);
    EXPECT_LE(passesOfASteadyFrame(), passes);
    EXPECT_EQ(engine().statistics().programsCompiled, programs);
}

TEST_P(SharedPasses, SmallParentsAndParticlesWithAPoseTakeOnePass) {
    Emitter reporter = smallEmitter(0);
    reporter.events = {EventKind::Death};
    Emitter decal = smallEmitter(2);
    decal.look.facing = FaceFree{};
    play(reporter);
    play(decal);
    advance(1, atFps(16));
    takeGlTraffic();
    advance(1.0 / 64);
    EXPECT_EQ(takeGlTraffic().passes, 1U);
}

TEST_P(Sharing, ASmallEmitterGivesTheSameParticlesAloneAndAmongOthers) {
    std::vector<Particles> alone;
    for (int kind = 0; kind < kindsOfSmallEmitter; ++kind) {
        const EffectId effect = load(smallEmitter(kind));
        const InstanceId instance = play(effect);
        advance(1.5, atFps(32));
        alone.push_back(read(instance));
        engine().unload(effect);
    }

    std::vector<InstanceId> instances;
    std::vector<EffectId> neighbours;
    for (int kind = 0; kind < kindsOfSmallEmitter; ++kind) {
        play(neighbours.emplace_back(load(smallEmitter(kind, 1.25F))));
        instances.push_back(play(smallEmitter(kind)));
    }
    // The neighbours come and go, so that whatever is shared is rearranged.
    for (int kind = 0; kind < kindsOfSmallEmitter; ++kind) {
        advance(1.5 / kindsOfSmallEmitter, atFps(32));
        engine().unload(neighbours[kind]);
        if (kind % 2 == 0) play(smallEmitter(kind, 0.75F));
    }
    for (int kind = 0; kind < kindsOfSmallEmitter; ++kind) {
        EXPECT_TRUE(areSame(read(instances[kind]), alone[kind], steppingTolerance)) << "kind " << kind;
    }
}

TEST_P(Sharing, ASmallEmitterDrawsTheSameAloneAndAmongOthers) {
    constexpr int kinds = 4;
    std::vector<Picture> alone;
    for (int kind = 0; kind < kinds; ++kind) {
        const EffectId effect = load(smallEmitter(kind));
        play(effect);
        advance(1, atFps(8));
        alone.push_back(draw());
        engine().unload(effect);
    }

    std::vector<InstanceId> instances(kinds);
    for (int kind = 0; kind < kinds; ++kind) instances[kind] = play(smallEmitter(kind));
    advance(1, atFps(8));
    for (int kind = 0; kind < kinds; ++kind) {
        for (int other = 0; other < kinds; ++other) engine().setTint(instances[other], Color(other == kind ? 1 : 0));
        advance(0);
        EXPECT_GT(alone[kind].light(), 5);
        EXPECT_TRUE(draw().matches(alone[kind], 1)) << "kind " << kind;
    }
}

TEST_P(Sharing, ALargeEmitterGivesTheSameFirstParticlesAsASmallOne) {
    constexpr std::uint32_t few = 100;
    constexpr std::uint32_t many = 100'000;
    const auto isAmongTheFirst = [](const Particle& p) { return p.id < few; };
    for (int kind = 0; kind < kindsOfSmallEmitter / 2; ++kind) {
        Emitter emitter = smallEmitter(kind);
        emitter.spawn = {.bursts = {{.count = few}}};
        const EffectId small = load(emitter);
        const InstanceId staysSmall = play(small);
        advance(0.75, atFps(8));
        const Particles expected = read(staysSmall);
        engine().kill(staysSmall);

        const InstanceId growsLarge = play(small);
        emitter.spawn.bursts[0].count = many;
        const InstanceId startsLarge = play(emitter);
        advance(0.375, atFps(8));
        ASSERT_TRUE(engine().burst(growsLarge, {.count = many}));
        advance(0.375, atFps(8));
        for (const InstanceId large : {startsLarge, growsLarge}) {
            const Particles all = read(large);
            EXPECT_GE(all.size(), many);
            EXPECT_TRUE(areSame(where(all, isAmongTheFirst), expected, steppingTolerance))
                << "kind " << kind << (large == startsLarge ? ", large from the start" : ", grown large");
            engine().kill(large);
        }
    }
}

TEST_P(Sharing, ALargeFountainAmongSmallEmittersKeepsThirtyTwoBytesARecord) {
    for (int kind = 0; kind < kindsOfSmallEmitter / 2; ++kind) play(smallEmitter(kind));
    Emitter fountain = smallEmitter(0);
    fountain.spawn.rate = 200'000;
    const EffectId effect = load(fountain);
    play(effect);
    advance(1, atFps(4));
    EXPECT_GE(engine().statistics().records, 200'000U);
    EXPECT_EQ(engine().recordBytes(effect, 0), 32U);
}

}  // namespace
}  // namespace spindrift::test
