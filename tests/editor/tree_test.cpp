#include "program/editor/completion.hpp"
#include "program/editor/emitters.hpp"
#include "program/editor/properties.hpp"
#include "program/editor/schedule.hpp"
#include "program/editor/visibility.hpp"
#include "scene/catalogue.hpp"
#include "scene/timeline.hpp"

#include <gtest/gtest.h>

namespace spindrift::samples {
namespace {

/// The order is smoke, other, rocket, spark, and the lineage is rocket, spark, smoke.
Effect scatteredTree() {
    Effect effect{.emitters = {{.name = "smoke"}, {.name = "other"}, {.name = "rocket"}, {.name = "spark"}}};
    setParent(effect, 0, 3);
    setParent(effect, 3, 2);
    return effect;
}

std::string describeRows(const std::vector<TreeRow>& rows) {
    std::string text;
    for (const TreeRow& row : rows) text += std::string(row.depth, '-') + std::to_string(row.emitter) + " ";
    return text;
}

TEST(Tree, ListsDescendantsUnderTheirParentsEvenInACycle) {
    Effect effect = scatteredTree();
    EXPECT_EQ(describeRows(emitterTree(effect)), "1 2 -3 --0 ");
    EXPECT_EQ(describeRows(unfoldedRows(effect, {"rocket"})), "1 2 ");
    effect.emitters[2].spawn.from = {.emitter = "smoke"};
    EXPECT_EQ(describeRows(emitterTree(effect)), "1 0 -2 --3 ");
    EXPECT_FALSE(descendsFrom(effect, 0, 1));
}

TEST(Tree, EveryEmitterOfEverySampleTakesEachSubEmitterAndCanBeSoloed) {
    for (const std::string& name : sampleNames()) {
        const Effect sample = *openEffect(name);
        for (std::size_t i = 0; i < sample.emitters.size(); ++i) {
            for (const Trigger on : {Trigger::Death, Trigger::Birth, Trigger::Life}) {
                Effect effect = sample;
                addSubEmitter(effect, i, on, 1);
                EXPECT_EQ(validate(effect).message(), "") << name << " " << i;
                hideEmitters(effect, shownEmitters(effect, {.soloed = {effect.emitters.back().name}}));
                EXPECT_EQ(validate(effect).message(), "") << name << " " << i;
            }
        }
    }
}

TEST(Tree, ANewParentTakesThePlaceOfTheScheduleAndThePosition) {
    Effect effect{.emitters = {{.spawn = {.rate = 1}}, {.spawn = {.rate = 5, .delay = 1}}}};
    effect.emitters[1].birth = {.position = {0, 1.8F, 0}, .follow = FollowPointer{}};
    effect.emitters[1].bind = {{"power", "spawn.rate"}};
    setParent(effect, 1, 0);
    EXPECT_EQ(validate(effect).message(), "");
    EXPECT_EQ(effect.emitters[1].birth.position, glm::vec3(0));
    EXPECT_GT(effect.emitters[1].spawn.from->count, 0U);
    setParent(effect, 1, {});
    EXPECT_GT(effect.emitters[1].spawn.rate, 0);
}

TEST(Visibility, ASoloOverridesMutesAndKeepsItsAncestorsAlive) {
    Effect effect = scatteredTree();
    EXPECT_EQ(shownEmitters(effect, {.muted = {"other"}, .soloed = {"gone"}}), (std::vector{true, false, true, true}));
    const std::vector<bool> shown = shownEmitters(effect, {.muted = {"spark"}, .soloed = {"spark"}});
    EXPECT_EQ(shown, (std::vector{false, false, false, true}));
    hideEmitters(effect, shown);
    EXPECT_FALSE(effect.emitters[0].enabled);
    EXPECT_TRUE(effect.emitters[2].enabled);
    EXPECT_EQ(effect.emitters[2].look.blend.source, BlendFactor::Zero);
}

TEST(Completion, EveryNewShapeHasASize) {
    const Effect before{.emitters = {{.spawn = {.rate = 1}}}};
    Effect effect = before;
    const Property shape = Property(effect).child("emitters")[0].child("birth").child("shape");
    effect.emitters[0].look.size = 0;
    for (std::size_t i = 1; i < shape.choices().size(); ++i) {
        if (shape.choices()[i] == "mesh" || shape.choices()[i] == "image") continue;  // Their files size them.
        shape.choose(i);
        makeValid(shape);
        completeEdit(before.emitters[0], effect.emitters[0], 2);
        ASSERT_EQ(validate(effect).message(), "") << shape.choices()[i];
        const Bounds box = boundsOf(effect, 1);
        EXPECT_GE(glm::length(box.max), 1) << shape.choices()[i];
    }
}

TEST(Completion, LeavesAloneWhatHasNotChanged) {
    for (const std::string& name : sampleNames()) {
        const Effect sample = *openEffect(name);
        for (const Emitter& emitter : sample.emitters) {
            Emitter after = emitter;
            completeEdit(emitter, after, 1);
            EXPECT_TRUE(after == emitter) << name << " " << emitter.name;
        }
    }
}

TEST(Completion, ARimStaysARim) {
    const Emitter before{.birth = {.shape = CircleShape{2, 2}}};
    Emitter after{.birth = {.shape = CircleShape{3, 2}}};
    completeEdit(before, after, 1);
    EXPECT_EQ(std::get<CircleShape>(after.birth.shape).innerRadius, 3);
}

TEST(Schedule, GripsAreInTheInstancesTimeAndStayAfterTheDelay) {
    Spawn spawn{.rate = 1, .bursts = {{0.5, 1}}};
    EXPECT_FALSE(timeOf(spawn, {Grip::Part::Duration}));
    moveGrip(spawn, {Grip::Part::Delay}, 0.1);
    moveGrip(spawn, {Grip::Part::Duration}, 0.3);
    EXPECT_EQ(spawn.duration, 0.2);
    EXPECT_EQ(timeOf(spawn, {Grip::Part::Burst, 0}), 0.6);
    moveGrip(spawn, {Grip::Part::Burst, 0}, -4);
    EXPECT_EQ(spawn.bursts[0].time, 0);
}

TEST(Schedule, APeriodRepeatsAndCutsOffBursts) {
    const Spawn spawn{.delay = 1, .period = 2};
    EXPECT_EQ(firingTimes(spawn, {.time = 0.5, .interval = 1}, 4, 100), (std::vector{1.5, 2.5, 3.5}));
    EXPECT_EQ(firingTimes(spawn, {.interval = 0.001}, 1e6, 7).size(), 7U);
}

TEST(Schedule, RemovingABurstKeepsTheBindingsOfTheOthers) {
    Emitter emitter{.spawn = {.bursts = {{0, 1}, {1, 2}}}};
    emitter.bind = {{"a", "spawn.bursts[0].count"}, {"b", "spawn.bursts[1].count"}};
    removeBurst(emitter, 0);
    EXPECT_EQ(emitter.bind, (std::vector<Binding>{{"b", "spawn.bursts[0].count"}}));
}

TEST(Schedule, ChildrenOfADeathAreBornALifetimeLater) {
    Effect effect = scatteredTree();
    effect.emitters[2].spawn = {.rate = 1, .duration = 2, .delay = 1};
    EXPECT_EQ(birthInterval(effect, 0), (Interval{3, 5}));
    EXPECT_EQ(showingTime(effect), 6);
}

}  // namespace
}  // namespace spindrift::samples
