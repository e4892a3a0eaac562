// A seeded generator combines strong forces with curved colliders, and holds each effect to what must be true of all.
// RC_PARAMS="seed=N max_success=M" in the environment tries others, and more.
#include "harness/harness.hpp"
#include "harness/modules.hpp"
#include "harness/random_values.hpp"

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(Combinations);

constexpr double playedSeconds = 1;
constexpr float greatestLaunch = 6;

/// Particles start within a ball of this radius about the origin, which every collider leaves clear.
constexpr float birthRadius = 0.5F;

Collider anyCollider() {
    Surface surface{.bounce = anyBool() ? 0 : anyBetween(0, 1), .friction = anyBool() ? 0 : anyBetween(0, 1)};
    const vec3 away = glm::normalize(anyVector(1));
    const float radius = anyBetween(0.3F, 2);
    const vec3 center = away * (radius + birthRadius + anyBetween(0.01F, 0.5F));
    const vec3 spine = glm::normalize(glm::cross(away, anyVector(1)));
    const int kind = static_cast<int>(anyBetween(0, 4.99F));
    if (kind == 0) return SphereCollider{center, radius, surface};
    if (kind == 1) return CapsuleCollider{center - spine, center + spine, radius, surface};
    if (kind == 2) return PlaneCollider{center, -away, surface};
    surface.inside = true;
    if (kind == 3) return SphereCollider{0.2F * away, radius + 1, surface};
    return CapsuleCollider{-spine, spine, radius + birthRadius, surface};
}

/// Makes an emitter whose forces all have a potential: gravity and an attractor.
Emitter anyConservativeEmitter() {
    Emitter emitter = burstOf(40);
    emitter.birth.shape = SphereShape{.radius = birthRadius};
    emitter.birth.spread = 180;
    emitter.birth.speed = anyRange(0, greatestLaunch);
    emitter.motion.gravity = anyVector(8);
    emitter.motion.colliders = {anyCollider()};
    return withForce(emitter, AttractorForce{.position = anyVector(1),
                                             .strength = anyBetween(-10, 40),
                                             .falloff = static_cast<ForceFalloff>(anyBetween(0, 3.99F)),
                                             .radius = anyBetween(0.1F, 2)});
}

Emitter anyEmitter() {
    Emitter emitter = anyConservativeEmitter();
    emitter.spawn = {.rate = anyBetween(40, 80)};
    if (anyBool()) emitter.capacity = 40;
    if (anyBool()) emitter.motion.drag = anyBetween(0, 3);
    if (anyBool()) emitter = withForce(emitter, CurlForce{.strength = anyBetween(0, 10), .evolution = 1});
    if (anyBool()) emitter = withForce(emitter, VortexForce{.strength = anyBetween(-10, 10), .radius = 0.5F});
    if (anyBool()) emitter.motion.orbit = Orbit{.axis = anyVector(1), .speed = anyBetween(-180, 180)};
    return emitter;
}

/// Gives how far a point lies within the solid.
double depthIn(const Collider& collider, const dvec3& point) {
    if (const auto* plane = std::get_if<PlaneCollider>(&collider))
        return glm::dot(dvec3(plane->point) - point, dvec3(plane->normal));
    const auto* sphere = std::get_if<SphereCollider>(&collider);
    const CapsuleCollider capsule =
        sphere != nullptr ? CapsuleCollider{sphere->center, sphere->center, sphere->radius, sphere->surface}
                          : std::get<CapsuleCollider>(collider);
    const dvec3 spine = capsule.to - capsule.from;
    const dvec3 away = point - dvec3(capsule.from);
    const double along = sphere != nullptr ? 0 : glm::clamp(glm::dot(away, spine) / glm::dot(spine, spine), 0.0, 1.0);
    return (capsule.surface.inside ? -1 : 1) * (capsule.radius - glm::length(away - along * spine));
}

/// A particle that grazes a surface may hit it at one frame rate and miss it at another, and one that passes close to
/// an attractor magnifies any error. So a tenth of them may differ by more than the promised fraction of their path.
void assertMostlySame(const Particles& actual, const Particles& expected, const Emitter& emitter) {
    const double strength = std::abs(std::get<AttractorForce>(emitter.motion.forces[0]).strength);
    const double path =
        (greatestLaunch + (glm::length(emitter.motion.gravity) + strength) * playedSeconds / 2) * playedSeconds;
    RC_ASSERT(actual.size() == expected.size());
    std::size_t strays = 0;
    for (std::size_t i = 0; i < actual.size(); ++i) {
        RC_ASSERT(actual[i].id == expected[i].id && std::abs(actual[i].age - expected[i].age) <= ageTolerance);
        strays += glm::distance(actual[i].position, expected[i].position) <= steppedTolerance * path ? 0 : 1;
    }
    RC_ASSERT(strays <= actual.size() / 10);
}

TEST_P(Combinations, NoneGainsEnergyEntersASolidOrLeavesItsBounds) {
    EXPECT_TRUE(rc::check([this] {
        const Emitter emitter = anyConservativeEmitter();
        const auto& attractor = std::get<AttractorForce>(emitter.motion.forces[0]);
        const auto energyOf = [&](const Particle& p) {
            return glm::dot(p.velocity, p.velocity) / 2 - glm::dot(p.position, emitter.motion.gravity) +
                   reference::potentialOf(attractor, p.position);
        };
        const double scale =
            greatestLaunch * greatestLaunch / 2 + glm::length(emitter.motion.gravity) + std::abs(attractor.strength);
        engine().killAll();
        const InstanceId instance = play(emitter);
        advance(0);
        const Particles born = read(instance);
        advance(3 * playedSeconds, atFps(anyBetween(20, 150)));
        const Particles later = read(instance);
        const Bounds box = engine().bounds(instance).value();
        RC_ASSERT(later.size() == born.size());
        for (std::size_t i = 0; i < later.size(); ++i) {
            RC_ASSERT(energyOf(later[i]) - energyOf(born[i]) <= steppedTolerance * scale);
            RC_ASSERT(depthIn(emitter.motion.colliders[0], later[i].position) <= steppingTolerance);
            RC_ASSERT(later[i].position == glm::clamp(later[i].position, box.min, box.max));
        }
    }));
}

TEST_P(Combinations, FrameRatesAndSeeksAgree) {
    EXPECT_TRUE(rc::check([this] {
        const Emitter emitter = anyEmitter();
        const Particles fine = simulate(emitter, playedSeconds, atFps(240));
        assertMostlySame(simulate(emitter, playedSeconds, atFps(anyBetween(20, 150))), fine, emitter);
        assertMostlySame(simulate(emitter, playedSeconds, bySeeking), fine, emitter);
    }));
}

/// Follows a particle beside a smooth sphere in steps of 10 microseconds. The sphere moves it back to its surface, and
/// takes only as much of its own velocity as would carry it inside.
reference::State slideInAnOrbit(reference::State state, const Motion& motion, const dvec3& angularVelocity) {
    constexpr int steps = 100'000;
    constexpr double step = playedSeconds / steps;
    const auto& sphere = std::get<SphereCollider>(motion.colliders[0]);
    for (int i = 0; i < steps; ++i) {
        state.position += step * (state.velocity + glm::cross(angularVelocity, state.position));
        state.velocity += step * (dvec3(motion.gravity) + glm::cross(angularVelocity, state.velocity));
        const double depth = depthIn(sphere, state.position);
        if (depth <= 0) continue;
        const dvec3 normal =
            (sphere.surface.inside ? -1.0 : 1.0) * glm::normalize(state.position - dvec3(sphere.center));
        const double outflow = std::max(glm::dot(glm::cross(angularVelocity, state.position), normal), 0.0);
        state.position += depth * normal;
        state.velocity += std::max(-glm::dot(state.velocity, normal) - outflow, 0.0) * normal;
    }
    return state;
}

TEST_P(Combinations, ASlideFollowsItsEquationsWhicheverWayAnOrbitLeads) {
    struct Slide {
        const char* what;
        vec3 position;
        vec3 velocity;
        float gravity;
        float degreesPerSecond;
        SphereCollider sphere;
    };
    const SphereCollider bowl{{1, 1, 0}, 2, {.inside = true}};
    const SphereCollider ball{{2, -1, 0}, 2};
    for (const Slide& slide : {Slide{"held in a bowl that the flow leaves", {1, -1, 0}, {0, -2, 3}, -10, 90, bowl},
                               Slide{"held on a ball that the flow leaves", {2, 1, 0}, {0, -1, 0.5F}, -10, 20, ball},
                               Slide{"pulled out of a bowl against the flow", {1, -1, 0}, {0, 0, 1}, 4, -60, bowl},
                               Slide{"flung off a ball against the flow", {2, 1, 0}, {0, 0, 3}, -2, -30, ball}}) {
        Emitter emitter = launched(slide.position, slide.velocity);
        emitter.motion = {.gravity = {0, slide.gravity, 0},
                          .orbit = Orbit{.axis = {0, 0, 1}, .speed = slide.degreesPerSecond},
                          .colliders = {slide.sphere}};
        const reference::State expected = slideInAnOrbit({slide.position, slide.velocity}, emitter.motion,
                                                         {0, 0, glm::radians(slide.degreesPerSecond)});
        for (const Stepping& stepping : everyStepping) {
            EXPECT_TRUE(hasState(only(simulate(emitter, playedSeconds, stepping)), expected, steppedTolerance))
                << slide.what << ", " << stepping;
        }
    }
}

TEST_P(Combinations, CpuModeAndABoundValueAgreeWithTheWrittenEffect) {
    Engine cpu = makeEngine({}, Backend::Cpu);
    EXPECT_TRUE(rc::check([&] {
        const Emitter written = anyEmitter();
        Emitter bound = written;
        bound.motion.gravity = vec3(0);
        const float strength = std::exchange(std::get<AttractorForce>(bound.motion.forces[0]).strength, 0);
        bound.bind = {{"gravity", "motion.gravity", BindMode::Set},
                      {"pull", "motion.forces[0].strength", BindMode::Set}};

        const EffectId effect = must(cpu.load(effectOf(bound)));
        const InstanceId instance = must(cpu.play(effect, seeded));
        must(cpu.setParameter(instance, "gravity", written.motion.gravity));
        must(cpu.setParameter(instance, "pull", strength));
        must(cpu.update(playedSeconds));
        const Particles particles = must(cpu.readParticles(instance));
        cpu.unload(effect);
        assertMostlySame(particles, simulate(written, playedSeconds), written);
    }));
}

}  // namespace
}  // namespace spindrift::test
