#include "harness/harness.hpp"
#include "harness/modules.hpp"

#include <array>
#include <cstdlib>
#include <filesystem>
#include <fstream>

// These tests use colliders together with the rest of an effect: its children, its bounds and its shaders.
namespace spindrift::test {
namespace {

SPINDRIFT_SUITE(CollidingEffects);

const reference::State droppedBall{{0, 2, 0}, {1, 0, 0}};

Effect ballOver(const Surface& floor) {
    Emitter ball = launched(droppedBall.position, droppedBall.velocity);
    ball.motion = {.gravity = {0, -10, 0}, .colliders = {PlaneCollider{.surface = floor}}};
    return effectOf(ball);
}

/// Predicts `count` children that have stood at each impact since it happened.
Particles marksOf(const std::vector<reference::Impact>& impacts, std::size_t count, double now) {
    Particles marks;
    for (const reference::Impact& impact : impacts) {
        marks.insert(marks.end(), count, {.emitter = 1, .age = now - impact.age, .position = impact.after.position});
    }
    return marks;
}

TEST_P(CollidingEffects, AKillVolumeHasChildrenAtTheDeath) {
    Effect effect = ballOver({.response = Response::Die});
    addChildren(effect, {.on = Trigger::Death, .count = 3}, 5);
    const auto impacts = reference::bouncesOnFloor(droppedBall, effect.emitters[0].motion, 0, 1);
    for (const Stepping& stepping : everyStepping) {
        EXPECT_TRUE(pairOff(simulate(effect, 1.5, stepping), marksOf(impacts, 3, 1.5))) << stepping;
    }
}

TEST_P(CollidingEffects, TheFirstImpactsHaveChildrenAtEveryStepping) {
    Effect effect = ballOver({.bounce = 0.5F});
    addChildren(effect, {.on = Trigger::Collision, .count = 2, .collisions = 3}, 5);
    const auto impacts = reference::bouncesOnFloor(droppedBall, effect.emitters[0].motion, 0.5, 3);
    const Particles first = ofEmitter(simulate(effect, 2.5, atFps(240)), 1);
    for (const Stepping& stepping : everyStepping) {
        const Particles children = ofEmitter(simulate(effect, 2.5, stepping), 1);
        ASSERT_TRUE(pairOff(children, marksOf(impacts, 2, 2.5))) << stepping;
        for (std::size_t i = 0; i < children.size(); ++i) EXPECT_EQ(children[i].id, first.at(i).id) << stepping;
    }
}

TEST_P(CollidingEffects, ATrailFollowsABounceIntoItsCorner) {
    Effect effect = ballOver({.bounce = 0.75F});
    addChildren(effect, {.on = Trigger::Life, .rate = 200}, 5);
    const Motion& motion = effect.emitters[0].motion;
    const reference::Impact impact = reference::bouncesOnFloor(droppedBall, motion, 0.75, 1).at(0);
    const auto onThePath = [&](const Particle& child) {
        const double time = 1 - child.age;
        return time < impact.age ? reference::ballistic(droppedBall, motion, time).position
                                 : reference::ballistic(impact.after, motion, time - impact.age).position;
    };
    for (const Stepping& stepping : everyStepping) {
        EXPECT_TRUE(lieAt(ofEmitter(simulate(effect, 1, stepping), 1), onThePath, steppingTolerance)) << stepping;
    }
}

TEST_P(CollidingEffects, BoundsHoldWhatIsPulledShovedAndStruck) {
    Emitter emitter = streamOf(40);
    emitter.birth = {.spread = 180, .speed = {0, 2}, .lifetime = Range(1)};
    emitter.motion.forces = {AttractorForce{.position = {90, 0, 0}, .strength = 20}};
    for (const Space records : {Space::World, Space::Local}) {
        for (const Space space : {Space::World, Space::Local}) {
            emitter.motion.colliders = {
                PlaneCollider{{0, 3, 0}, tilted, {.bounce = 1, .margin = 0.5F, .space = space}}};
            const InstanceId instance = play(emitter, {.seed = 1, .space = records});
            glm::mat4 place = glm::scale(glm::mat4(1), vec3(2));
            for (int frame = 0; frame < 40; ++frame) {
                if (frame >= 15 && frame < 20) place = glm::rotate(placedAt({3, 6, -6}) * place, 0.8F, vec3(0, 0, 1));
                engine().setTransform(instance, place);
                advance(0.1);
                const Bounds box = engine().bounds(instance).value();
                const auto inside = [&](const Particle& p) { return dvec3(glm::clamp(p.position, box.min, box.max)); };
                ASSERT_TRUE(lieAt(read(instance), inside, floatTolerance))
                    << "frame " << frame << ", local collider " << (space == Space::Local) << ", local records "
                    << (records == Space::Local);
            }
            engine().kill(instance);
        }
    }
}

TEST_P(CollidingEffects, ALargeEmitterCollidesAsASmallOneWithInstancesInBothSpaces) {
    const glm::mat4 place = glm::rotate(placedAt({1, 0.5F, 0}), 0.3F, vec3(0, 0, 1));
    for (const Space space : {Space::World, Space::Local}) {
        Emitter small = ballOver({.bounce = 0.5F, .space = space}).emitters[0];
        small.space = space;
        Emitter large = small;
        large.capacity = 4096;
        const std::array effects{load(small), load(large)};
        std::vector<std::pair<InstanceId, InstanceId>> pairs;
        for (const Space records : {Space::World, Space::Local, Space::World}) {
            const PlayOptions options{.worldFromLocal = place, .seed = 1, .space = records};
            pairs.emplace_back(play(effects[0], options), play(effects[1], options));
        }
        advance(1, atFps(60));
        for (const auto& [ofSmall, ofLarge] : pairs)
            EXPECT_TRUE(areSame(read(ofLarge), read(ofSmall), steppingTolerance)) << (space == Space::Local);
    }
}

TEST(ModuleShaders, PassTheReferenceCompilerInBothDialects) {
    Effect effect = effectOf(withIdleForces(swarm()));
    Motion& motion = effect.emitters[0].motion;
    motion.quadraticDrag = 1.0F;
    motion.maxSpeed = 9.0F;
    motion.colliders = {DepthCollider{}};
    for (const Solid& solid : solidsWith({})) motion.colliders.push_back(solid.collider);
    addChildren(effect, {.on = Trigger::Collision, .count = 2}, 1);

    for (const auto& [dialect, name] : {std::pair{Dialect::Gl330, "gl330"}, {Dialect::Es300, "es300"}}) {
        const std::filesystem::path folder = std::filesystem::path(SPINDRIFT_SHADERS_FOLDER) / name;
        std::filesystem::create_directories(folder);
        const std::vector<ShaderSource> programs = shaderSources(effect, dialect);
        ASSERT_GE(programs.size(), 4U);
        std::string command = "\"" SPINDRIFT_GLSLANG_VALIDATOR "\"";
        for (std::size_t i = 0; i < programs.size(); ++i) {
            const std::filesystem::path file = folder / ("modules_" + std::to_string(i) + ".vert");
            std::ofstream(file) << programs[i].vertex;
            command += " \"" + file.string() + '"';
        }
        EXPECT_EQ(std::system(command.c_str()), 0) << name;
    }
}

}  // namespace
}  // namespace spindrift::test
