#include "harness/harness.hpp"

#include <set>

namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(Morphs);

/// Makes a morph that holds for 1 s at each of y = 0, 4 and 6, and takes 2 s to the next.
Emitter climber(std::uint32_t count = 1) {
    Emitter emitter = burstOf(count);
    emitter.birth.lifetime = Forever{};
    emitter.motion.morph = Morph{.targets = {rowOfPoints(1, 0), rowOfPoints(1, 4), rowOfPoints(1, 6)},
                                 .hold = 1,
                                 .duration = 2,
                                 .easing = Easing::Linear};
    return emitter;
}

reference::State climbing(double height, double speed) {
    return {{0, height, 0}, {0, speed, 0}};
}

double eased(Easing easing, double t) {
    if (easing == Easing::QuadraticIn) return t * t;
    if (easing == Easing::QuadraticOut) return 1 - (1 - t) * (1 - t);
    if (easing == Easing::SineInOut) return (1 - std::cos(pi * t)) / 2;
    const double power = easing == Easing::CubicInOut ? 3 : 2;
    return t < 0.5 ? std::pow(2 * t, power) / 2 : 1 - std::pow(2 - 2 * t, power) / 2;
}

TEST_P(Morphs, HoldAndMoveAndLoop) {
    const std::array<std::array<double, 3>, 7> timeHeightSpeed{
        {{0, 0, 0}, {0.9, 0, 0}, {1.5, 1, 2}, {3.5, 4, 0}, {5, 5, 1}, {8, 3, -3}, {10.5, 1, 2}}};
    for (const auto& [time, height, speed] : timeHeightSpeed) {
        for (const Stepping& stepping : {atFps(7), inOneStep, bySeeking}) {
            EXPECT_TRUE(hasState(only(simulate(climber(), time, stepping)), climbing(height, speed), exactTolerance))
                << time << ' ' << stepping;
        }
    }
}

TEST_P(Morphs, WithNoLoopStayAtTheLastTarget) {
    Emitter emitter = climber();
    emitter.motion.morph->loop = false;
    for (const double time : {6.5, 8.0, 1000.0}) {
        EXPECT_TRUE(hasState(only(simulate(emitter, time)), climbing(6, 0), exactTolerance)) << time;
    }
}

TEST_P(Morphs, AreEasedWithTheVelocityToMatch) {
    for (const Easing easing :
         {Easing::QuadraticIn, Easing::QuadraticOut, Easing::QuadraticInOut, Easing::CubicInOut, Easing::SineInOut}) {
        Emitter emitter = climber();
        emitter.motion.morph->easing = easing;
        for (const double t : {0.1, 0.4, 0.8}) {
            const double slope = (eased(easing, t + 1e-6) - eased(easing, t - 1e-6)) / 2e-6;
            EXPECT_TRUE(
                hasState(only(simulate(emitter, 1 + 2 * t)), climbing(4 * eased(easing, t), 2 * slope), exactTolerance))
                << static_cast<int>(easing) << " at " << t;
        }
    }
}

TEST_P(Morphs, AStaggerSpreadsTheDeparturesEvenlyAndAllArriveInTime) {
    Emitter emitter = climber(2000);
    emitter.motion.morph->stagger = 0.5F;
    const auto height = [](const Particle& p) { return p.position.y / 4; };
    EXPECT_TRUE(allHave(simulate(emitter, 1), height, 0, floatTolerance));
    EXPECT_TRUE(areUniform(simulate(emitter, 2), {height}));
    EXPECT_TRUE(allHave(simulate(emitter, 3), height, 1, floatTolerance));
}

TEST_P(Morphs, TargetsOfDifferentSizesAreEachCoveredInFull) {
    Emitter emitter = climber(35);
    emitter.motion.morph->targets = {rowOfPoints(5), rowOfPoints(7, 1)};
    for (const auto& [time, points] : {std::pair{0.5, 5}, {3.5, 7}}) {
        std::multiset<float> places;
        for (const Particle& p : simulate(emitter, time)) places.insert(p.position.x);
        for (int x = 0; x < points; ++x) EXPECT_EQ(places.count(static_cast<float>(x)), 35U / points) << time;
    }
}

TEST_P(Morphs, TheHostCanTakeOverTheProgressAndGiveItBack) {
    const EffectId effect = load(climber());
    const InstanceId driven = play(effect);
    const InstanceId free = play(effect);
    for (const auto& [progress, height] : {std::pair{1.5F, 5}, {0.25F, 1}, {2.0F, 6}}) {
        EXPECT_TRUE(engine().setMorphProgress(driven, progress));
        advance(0);
        EXPECT_TRUE(isNear(only(read(driven)).position, {0, height, 0}, floatTolerance)) << progress;
        EXPECT_TRUE(isNear(only(read(free)).position, dvec3(0), floatTolerance));
    }
    EXPECT_FALSE(engine().setMorphProgress(driven, std::numeric_limits<float>::quiet_NaN()));
    EXPECT_TRUE(engine().setMorphProgress(driven, std::nullopt));
    advance(2);
    EXPECT_TRUE(hasState(only(read(driven)), climbing(2, 2), exactTolerance));
}

TEST_P(Morphs, ChildrenAreBornOnThePathAcrossHoldsAndTargets) {
    Emitter emitter = climber();
    emitter.motion.morph->easing = Easing::SineInOut;
    Effect effect = effectOf(emitter);
    addChildren(effect, {.on = Trigger::Life, .rate = 37}, 10);
    const auto place = [](const Particle& p) {
        const auto leg = [&](double start) {
            return eased(Easing::SineInOut, std::clamp((5 - p.age - start) / 2, 0.0, 1.0));
        };
        return dvec3(0, 4 * leg(1) + 2 * leg(4), 0);
    };
    for (const Stepping& stepping : {atFps(24), jittered, inOneStep}) {
        EXPECT_TRUE(lieAt(ofEmitter(simulate(effect, 5, stepping), 1), place, steppingTolerance)) << stepping;
    }
}

TEST_P(Morphs, AParentThatDiesOnTheWayLeavesItsChildrenThere) {
    Effect effect = effectOf(climber());
    effect.emitters[0].birth.lifetime = Range(2.995F);
    effect.emitters[0].motion.morph->hold = 0;
    effect.emitters[0].motion.morph->duration = 3;
    addChildren(effect, {.count = 1}, 10);
    for (const bool loop : {true, false}) {
        effect.emitters[0].motion.morph->loop = loop;
        if (!loop) effect.emitters[0].motion.morph->targets.pop_back();
        for (const Stepping& stepping : {atFps(24.1), jittered, inOneStep}) {
            const Particle child = only(simulate(effect, 3.31, stepping));
            EXPECT_TRUE(isNear(child.position, {0, 4 * 2.995 / 3, 0}, steppingTolerance)) << stepping;
        }
    }
}

}  // namespace
}  // namespace spindrift::test
