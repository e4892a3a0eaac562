// An instance 100 km from the origin moves and draws as it does at the origin.
#include "harness/harness.hpp"
#include "harness/modules.hpp"

#include <map>

namespace spindrift::test {
namespace {

/// A float holds this exactly, and any multiple of 1/128 that is added to it. Its y is zero, so that heights read back
/// with all their precision.
constexpr vec3 farAway{100'000, 0, -98'304};
/// This is the distance between neighbouring floats from 65,536 to 131,072.
constexpr double farFloatSpacing = 1.0 / 128;

/// Makes an effect for an instance that is played at `origin`. Only what is in world space depends on that.
using EffectAt = std::function<Effect(const vec3& origin)>;

/// Checks that the far particles are the near ones moved out, but for the rounding of a position to a float as it is
/// read back.
testing::AssertionResult areSameFarAway(Particles far, const Particles& near) {
    for (std::size_t i = 0; i < std::min(far.size(), near.size()); ++i) {
        const dvec3 offset = dvec3(far[i].position) - dvec3(farAway) - dvec3(near[i].position);
        const dvec3 rounding = dvec3(0.5, 0, 0.5) * farFloatSpacing;
        far[i].position = dvec3(near[i].position) + offset - glm::clamp(offset, -rounding, rounding);
    }
    return areSame(far, near, steppingTolerance);
}

Emitter gentleSpray() {
    Emitter emitter = streamOf(8);
    emitter.birth.shape = SphereShape{.radius = 0.25F};
    emitter.birth.spread = 30;
    emitter.birth.speed = {0.01F, 0.5F};
    return emitter;
}

Effect sprayWith(const Motion& motion) {
    Emitter emitter = gentleSpray();
    emitter.motion = motion;
    return effectOf(emitter);
}

Effect sprayWithChildrenAndRibbons() {
    Effect effect = sprayWith({.gravity = {0.25F, -0.5F, 0}, .drag = 0.5F});
    effect.emitters[0].birth.lifetime = Range(0.75F, 1.25F);
    effect.emitters[0].look.ribbon = Ribbon{.width = 0.125F, .softness = 1};
    addChildren(effect, {.on = Trigger::Life, .rate = 4, .inheritVelocity = 0.5F}, 0.75F).birth.speed = 0.01F;
    addChildren(effect, {.on = Trigger::Death, .count = 2, .inheritVelocity = 1}, 1).birth.velocity = vec3(0.1F, 0, 0);
    return effect;
}

class FarFromTheOrigin : public EngineTest {
protected:
    void expectSameMotion(const EffectAt& effectAt) {
        const EffectId nearEffect = must(engine().load(effectAt(vec3(0))));
        const EffectId farEffect = must(engine().load(effectAt(farAway)));
        for (const double fps : {30, 240}) {
            std::map<Space, std::pair<InstanceId, InstanceId>> instances;
            for (const Space space : {Space::World, Space::Local}) {
                instances[space] = {play(nearEffect, {.seed = 1, .space = space}),
                                    play(farEffect, {.worldFromLocal = placedAt(farAway), .seed = 1, .space = space})};
            }
            advance(2, atFps(fps));
            for (const auto& [space, pair] : instances) {
                EXPECT_TRUE(areSameFarAway(read(pair.second), read(pair.first)))
                    << "at " << fps << " Hz in " << (space == Space::World ? "world" : "local") << " space";
            }
            engine().killAll();
        }
    }

    /// Tries a force or a collider in the instance's own space, and then at the same place in the world.
    void expectSameMotionInEitherSpace(const std::function<Motion(const vec3& origin, Space space)>& motionAt) {
        for (const Space space : {Space::Local, Space::World}) {
            SCOPED_TRACE(space == Space::World ? "placed in the world" : "placed in the instance");
            expectSameMotion([&](const vec3& origin) {
                return sprayWith(motionAt(space == Space::World ? origin : vec3(0), space));
            });
        }
    }

    /// A unit covers 32 pixels here, so an error of one float's spacing out there would be a quarter of a pixel.
    Picture pictureAt(const vec3& origin, EffectId effect, Space space) {
        const InstanceId instance = play(effect, {.worldFromLocal = placedAt(origin), .seed = 1, .space = space});
        advance(2, atFps(30));
        View view = perspectiveView(0);
        view.viewFromWorld = placedAt(-(origin + vec3(0, 0, 2)));
        Picture picture = draw({view});
        engine().kill(instance);
        return picture;
    }

    void expectSamePicture(const Effect& effect) {
        const EffectId loaded = must(engine().load(effect));
        for (const Space space : {Space::World, Space::Local}) {
            const Picture near = pictureAt(vec3(0), loaded, space);
            EXPECT_GT(near.light(), 50);
            // A corner may snap to the next 256th of a pixel, which is one level, and the result is rounded again.
            EXPECT_TRUE(pictureAt(farAway, loaded, space).matches(near, 2))
                << "in " << (space == Space::World ? "world" : "local") << " space";
        }
    }
};

SPINDRIFT_RUN_ON_EVERY_BACKEND(FarFromTheOrigin);

TEST_P(FarFromTheOrigin, AParticleOfOneCentimetreASecondMoves) {
    expectSameMotion([](const vec3&) { return effectOf(launched(vec3(0), {0.01F, 0.01F, -0.01F})); });
}

TEST_P(FarFromTheOrigin, GravityWindAndDragActAsAtTheOrigin) {
    expectSameMotion([](const vec3&) {
        return sprayWith({.gravity = {0.25F, -1, 0}, .wind = {0, 0, 0.25F}, .drag = {0.1F, 2}});
    });
}

TEST_P(FarFromTheOrigin, AnOrbitTurnsAsAtTheOrigin) {
    expectSameMotion([](const vec3&) {
        return sprayWith({.orbit = Orbit{.axis = tilted, .center = {0.5F, 0, 0}, .speed = {5, 90}}});
    });
}

TEST_P(FarFromTheOrigin, AnAttractorPullsAsAtTheOrigin) {
    expectSameMotionInEitherSpace([](const vec3& origin, Space space) {
        return Motion{.forces = {AttractorForce{origin + vec3(2, 1, 1), 0.5F, ForceFalloff::Inverse, 1, space}}};
    });
}

TEST_P(FarFromTheOrigin, AVortexSwirlsAsAtTheOrigin) {
    expectSameMotionInEitherSpace([](const vec3& origin, Space space) {
        const VortexForce vortex{.position = origin + vec3(0.5F, 0, 0), .strength = 1, .pull = 0.5F, .space = space};
        return Motion{.forces = {vortex}};
    });
}

TEST_P(FarFromTheOrigin, EveryOtherForceOfTheInstanceActsAsAtTheOrigin) {
    expectSameMotion([](const vec3&) {
        return sprayWith({.forces = {RadialForce{Range(0.25F)}, TangentialForce{Range(0.25F)},
                                     CurlForce{.strength = 0.25F, .frequency = 0.5F},
                                     FieldForce{.file = trilinearField(), .strength = 0.05F}}});
    });
}

TEST_P(FarFromTheOrigin, EveryColliderOfTheInstanceIsHitAsAtTheOrigin) {
    for (const Solid& solid : solidsWith({.bounce = 0.5F, .space = Space::Local})) {
        SCOPED_TRACE("collider " + std::to_string(solid.collider.index()));
        Emitter emitter = launched(solid.point + 0.25 * solid.normal, -0.25 * solid.normal);
        emitter.motion.colliders = {solid.collider};
        expectSameMotion([&](const vec3&) { return effectOf(emitter); });
    }
}

TEST_P(FarFromTheOrigin, APlaneIsHitAsAtTheOrigin) {
    expectSameMotionInEitherSpace([](const vec3& origin, Space space) {
        const PlaneCollider slope{origin + vec3(0.5F, -0.5F, 0), {-1, 4, 1}, {.bounce = 0.75F, .space = space}};
        return Motion{.gravity = {0, -1, 0}, .colliders = {slope}};
    });
}

TEST_P(FarFromTheOrigin, ASphereIsHitAsAtTheOrigin) {
    expectSameMotionInEitherSpace([](const vec3& origin, Space space) {
        const SphereCollider ball{origin + vec3(0.25F, -2.5F, 0), 2, {.bounce = 0.75F, .space = space}};
        return Motion{.gravity = {0, -1, 0}, .colliders = {ball}};
    });
}

TEST_P(FarFromTheOrigin, ChildrenAreBornAsAtTheOrigin) {
    expectSameMotion([](const vec3&) { return sprayWithChildrenAndRibbons(); });
}

TEST_P(FarFromTheOrigin, AMovingInstanceLeavesTheSameTrailBesideOneOfItsEffectAtTheOrigin) {
    Emitter emitter = gentleSpray();
    emitter.spawn.rate = 50;
    emitter.birth.inheritVelocity = 0.5F;
    const EffectId effect = load(emitter);
    const InstanceId near = play(effect);
    const InstanceId far = play(effect, {.worldFromLocal = placedAt(farAway), .seed = 1});
    for (int frame = 0; frame < 60; ++frame) {
        const vec3 travelled(frame * farFloatSpacing, 0, 0);
        engine().setTransform(near, placedAt(travelled));
        engine().setTransform(far, placedAt(farAway + travelled));
        advance(1.0 / 30);
    }
    EXPECT_TRUE(areSameFarAway(read(far), read(near)));
}

TEST_P(FarFromTheOrigin, AnInstanceThatTeleportsOutIsAsPreciseAsOneThatStartsThere) {
    Emitter emitter = gentleSpray();
    emitter.birth.lifetime = Range(1.5F);
    const EffectId effect = load(emitter);
    const InstanceId stayed = play(effect);
    const InstanceId left = play(effect);
    advance(1, atFps(30));
    ASSERT_TRUE(engine().teleport(left, placedAt(farAway)));
    advance(0.5, atFps(30));

    // Those that it left behind are now 100 km from their instance, so they are held only to a few roundings.
    const auto isLeftBehind = [](const Particle& p) { return p.id < 8; };
    EXPECT_TRUE(areSame(where(read(left), isLeftBehind), where(read(stayed), isLeftBehind), 16 * farFloatSpacing));
    advance(2, atFps(240));
    EXPECT_TRUE(areSameFarAway(read(left), read(stayed)));
}

TEST_P(FarFromTheOrigin, SpritesDrawTheSamePicture) {
    Emitter discs = gentleSpray();
    discs.motion.gravity = {0.25F, -0.5F, 0};
    discs.look = {.size = 0.25F, .color = Color(1, 1, 1, 0.5F), .colorFrom = ColorFromPosition{}, .sort = Sort::Depth};
    Emitter streaks = gentleSpray();
    streaks.birth.position = {-1, -1, 0};
    streaks.look = {.size = 0.25F, .sprite = GlowSprite{}, .facing = FaceVelocity{0.5F}};
    Emitter flames = gentleSpray();
    flames.birth.position = {1, 0, 0};
    flames.look = {.size = 0.25F, .facing = FaceAxis{}, .lighting = 0.5F};
    expectSamePicture(effectOf(discs, streaks, flames));
}

TEST_P(FarFromTheOrigin, MeshesDrawTheSamePicture) {
    // A mesh has hard edges, which the least rounding could move across a pixel's centre. So this one stands still,
    // with its edges a sixteenth of a pixel from the centres. Rounding to the floats out there would close that gap.
    Mesh square{.positions = {{-1, -1, 0}, {1, -1, 0}, {1, 1, 0}, {-1, 1, 0}}, .triangles = {{0, 1, 2}, {0, 2, 3}}};
    Emitter emitter = burstOf(1);
    emitter.birth.position = vec3(1, 1, 0) * static_cast<float>(2.25 * farFloatSpacing);
    emitter.look = {.size = 1, .mesh = ParticleMesh{{.data = std::make_shared<const Mesh>(std::move(square))}}};
    expectSamePicture(effectOf(emitter));
}

TEST_P(FarFromTheOrigin, ChildrenAndRibbonsDrawTheSamePicture) {
    expectSamePicture(sprayWithChildrenAndRibbons());
}

}  // namespace
}  // namespace spindrift::test
