#include "harness/harness.hpp"
#include "harness/sub_emitters.hpp"

#include <algorithm>
#include <set>

namespace spindrift::test {
namespace {

class Events : public EngineTest {
protected:
    /// Waits for the GPU, as a host would by drawing a few more frames.
    std::vector<Event> allEvents() {
        finishGpu();
        return engine().takeEvents();
    }

    /// Advances, taking events after each update as a game does.
    std::vector<Event> eventsOver(double seconds, const Stepping& stepping) {
        std::vector<Event> all;
        const auto take = [&](const std::vector<Event>& more) { all.insert(all.end(), more.begin(), more.end()); };
        for (const double step : stepsOver(seconds, stepping)) {
            must(engine().update(step));
            take(engine().takeEvents());
        }
        take(allEvents());
        return all;
    }
};
SPINDRIFT_RUN_ON_EVERY_BACKEND(Events);

constexpr std::array playedSteppings{atFps(7), atFps(60), jittered, inOneStep};

std::vector<Event> ofKind(std::vector<Event> events, EventKind kind) {
    std::erase_if(events, [kind](const Event& event) { return event.kind != kind; });
    return events;
}

Emitter reportingStream(double rate, float lifetime) {
    Emitter emitter = streamOf(rate);
    emitter.birth.lifetime = Range(lifetime);
    emitter.birth.velocity = vec3(2, 3, 0);
    emitter.motion.gravity = {0, -10, 0};
    emitter.events = {EventKind::Birth, EventKind::Death};
    return emitter;
}

TEST_P(Events, EachBirthAndDeathArrivesOnceAndExactAtAnyFrameRate) {
    constexpr double life = 0.03;  // That is shorter than most of the steps.
    const EffectId effect = must(engine().load(effectOf(burstOf(3), reportingStream(40, static_cast<float>(life)))));
    for (const Stepping& stepping : playedSteppings) {
        const InstanceId instance = play(effect, {.worldFromLocal = placedAt({100, 0, 0})});
        const std::vector<Event> events = eventsOver(2.01, stepping);
        const std::vector<Event> births = ofKind(events, EventKind::Birth);
        const std::vector<Event> deaths = ofKind(events, EventKind::Death);
        ASSERT_EQ(births.size(), 80U) << stepping;
        ASSERT_EQ(deaths.size(), 79U) << stepping;
        for (std::size_t i = 0; i < deaths.size(); ++i) {
            EXPECT_EQ(std::tuple(births[i].instance, births[i].emitter, births[i].id, deaths[i].id),
                      std::tuple(instance, 1U, i, i));
            EXPECT_NEAR(births[i].time, static_cast<double>(i + 1) / 40, tick);
            EXPECT_NEAR(deaths[i].time, births[i].time + life, tick);
            EXPECT_TRUE(isNear(births[i].position, {100, 0, 0}, floatTolerance));
            EXPECT_TRUE(isNear(births[i].velocity, {2, 3, 0}, floatTolerance));
            EXPECT_TRUE(isNear(deaths[i].position, {100 + 2 * life, 3 * life - 5 * life * life, 0}, 1e-4));
            EXPECT_TRUE(isNear(deaths[i].velocity, {2, 3 - 10 * life, 0}, 1e-3));
            EXPECT_EQ(deaths[i].normal, vec3(0));
        }
        engine().kill(instance);
    }
}

TEST_P(Events, ACollisionHasItsTimePlaceArrivalAndNormal) {
    Emitter ball = launched({0, 5, 0}, {1, 0, 0});
    ball.motion.gravity = {0, -10, 0};
    ball.motion.colliders = {PlaneCollider{.surface = {.bounce = 0.5F}}};
    ball.events = {EventKind::Collision};
    const EffectId effect = load(ball);
    for (const Stepping& stepping : playedSteppings) {
        const InstanceId instance = play(effect);
        const std::vector<Event> hits = eventsOver(2.3, stepping);
        ASSERT_EQ(hits.size(), 2U) << stepping;
        for (int i = 0; i < 2; ++i) {
            EXPECT_NEAR(hits[i].time, i + 1, 1e-3);
            EXPECT_TRUE(isNear(hits[i].position, {i + 1, 0, 0}, 1e-3));
            EXPECT_TRUE(isNear(hits[i].velocity, {1, -10.0 / (i + 1), 0}, 1e-2));
            EXPECT_EQ(hits[i].normal, vec3(0, 1, 0));
        }
        engine().kill(instance);
    }
}

TEST_P(Events, ADeathOnASurfaceHasItsNormalAndLocalParticlesAreInTheWorld) {
    Emitter bullet = launched({0, 0, 0}, {0, 0, 10});
    bullet.space = Space::Local;
    bullet.motion.colliders = {PlaneCollider{{0, 0, 5}, tilted, {.response = Response::Die}}};
    bullet.events = {EventKind::Death, EventKind::Collision};
    const InstanceId instance = play(bullet);
    advance(0);
    engine().setTransform(instance, placedAt({0, 1, 0}));
    const std::vector<Event> events = eventsOver(1, inOneStep);
    ASSERT_EQ(events.size(), 2U);
    EXPECT_EQ(events[0].kind, EventKind::Collision);
    EXPECT_EQ(events[1].kind, EventKind::Death);
    for (const Event& event : events) {
        // The plane is 2 y - 2 (z - 5) = 0, and the particle is at y = t and z = 10 t.
        EXPECT_NEAR(event.time, 5.0 / 9, 1e-3);
        EXPECT_TRUE(isNear(event.position, dvec3(0, 1, 10) * 5.0 / 9.0, 2e-3));
        EXPECT_TRUE(isNear(event.normal, dvec3(tilted) / 3.0, 1e-4));
    }
}

TEST_P(Events, ChildrenThatShareSlotsAndThoseThatACapacityPushesOutAreAllReported) {
    Effect effect = effectOf(streamOf(10));
    effect.emitters[0].capacity = 2;
    effect.emitters[0].events = {EventKind::Death};
    addChildren(effect, {.on = Trigger::Life, .rate = 97}, 0.02F).events = {EventKind::Birth, EventKind::Death};
    const EffectId id = must(engine().load(effect));
    for (const Stepping& stepping : playedSteppings) {
        const InstanceId instance = play(id);
        std::array<std::size_t, 3> counts{};
        for (const Event& event : eventsOver(2.005, stepping))
            ++counts[event.emitter + (event.kind == EventKind::Birth ? 1 : 0)];
        // Of 20 parents, 18 have lived for 0.2 s and had 19 children, and one has had 10. Four are still alive.
        EXPECT_EQ(counts, (std::array<std::size_t, 3>{18, 18 * 19 + 10 - 4, 18 * 19 + 10})) << stepping;
        engine().kill(instance);
    }
}

TEST_P(Events, TimeThatIsPassedOverHasNoneAndAReplayRepeatsNone) {
    const InstanceId instance = play(reportingStream(10, 5), {.prewarm = 1.05});
    const auto nextBirths = [&] {
        std::vector<std::uint64_t> ids;
        for (const Event& event : ofKind(eventsOver(0.2, atFps(30)), EventKind::Birth)) ids.push_back(event.id);
        return ids;
    };
    EXPECT_EQ(nextBirths(), (std::vector<std::uint64_t>{10, 11}));
    engine().seek(instance, 3.05);
    EXPECT_EQ(nextBirths(), (std::vector<std::uint64_t>{30, 31}));
    must(engine().restoreContext());
    EXPECT_EQ(nextBirths(), (std::vector<std::uint64_t>{32, 33}));
    engine().restart(instance);
    EXPECT_EQ(nextBirths(), (std::vector<std::uint64_t>{0, 1}));
}

TEST_P(Events, TheQueueKeepsTheOldestAndCountsWhatItDrops) {
    replaceEngine({}, {.eventCapacity = 100});
    Emitter emitter = burstOf(250);
    emitter.events = {EventKind::Birth};
    const InstanceId instance = play(emitter);
    advance(0.1);
    engine().kill(instance);
    const std::vector<Event> events = allEvents();
    ASSERT_EQ(events.size(), 100U);
    EXPECT_EQ(events.back().id, 99U);
    EXPECT_EQ(engine().statistics().droppedEvents, 150U);
    EXPECT_TRUE(allEvents().empty());
}

TEST_P(Events, FollowAnOriginShiftOnTheirWay) {
    play(reportingStream(10, 5));
    advance(0.15);
    EXPECT_TRUE(engine().shiftOrigin({0, 0, -50}));
    const std::vector<Event> events = allEvents();
    ASSERT_EQ(events.size(), 1U);
    EXPECT_EQ(events[0].position, vec3(0, 0, -50));
}

bool fencesAreHeld = false;

void GLAD_API_PTR getSyncUnlessHeld(GLsync sync, GLenum name, GLsizei count, GLsizei* length, GLint* values) {
    glGetSynciv(sync, name, count, length, values);
    if (fencesAreHeld) *values = GL_UNSIGNALED;
}

TEST_P(Events, NothingIsReadUntilTheGpuIsDoneAndNoneAreCopiedWithoutEvents) {
    if (GetParam() == Backend::Cpu) GTEST_SKIP() << "CPU mode has its records at hand";
    const auto loader = [](const char* name) {
        const bool isHeld = std::string_view(name) == "glGetSynciv";
        return isHeld ? reinterpret_cast<GlLoader::Function>(getSyncUnlessHeld) : spyingGetProcAddress(name);
    };
    Engine slow = must(Engine::create({.getProcAddress = loader}));
    must(slow.play(must(slow.load(effectOf(streamOf(100))))));
    must(slow.update(0.1));
    const std::ptrdiff_t names = liveGlNames();
    must(slow.update(0.001));
    EXPECT_EQ(liveGlNames(), names);

    must(slow.play(must(slow.load(effectOf(reportingStream(100, 5))))));
    fencesAreHeld = true;
    takeGlTraffic();
    for (int frame = 0; frame < 10; ++frame) {
        must(slow.update(0.1));
        EXPECT_TRUE(slow.takeEvents().empty());
    }
    EXPECT_EQ(takeGlTraffic().waits, 0U);
    fencesAreHeld = false;
    finishGpu();
    EXPECT_EQ(slow.takeEvents().size(), 100U);
}

TEST_P(Events, AnInstanceIsReportedOnceWhenItFinishes) {
    Emitter emitter = burstOf(1);
    emitter.birth.lifetime = Range(1);
    const EffectId effect = load(emitter);
    const InstanceId forgotten = play(effect, {.killWhenFinished = true});
    const InstanceId kept = play(effect);
    play(streamOf(1));
    advance(0.9, atFps(10));
    EXPECT_TRUE(engine().takeFinished().empty());
    advance(1, atFps(10));
    EXPECT_EQ(engine().takeFinished(), (std::vector{forgotten, kept}));
    engine().burst(kept, {});
    advance(2, atFps(10));
    EXPECT_EQ(engine().takeFinished(), std::vector{kept});
}

TEST_P(Events, CollisionsNeedColliders) {
    Emitter emitter = burstOf(1);
    emitter.events = {EventKind::Collision};
    EXPECT_TRUE(failsWith(validate(effectOf(emitter)), ErrorCode::InvalidValue, "emitters[0].events"));
}

}  // namespace
}  // namespace spindrift::test
