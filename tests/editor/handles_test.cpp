#include "program/editor/handles.hpp"

#include "scene/camera.hpp"
#include "scene/catalogue.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace spindrift::samples {
namespace {

constexpr float handleReach = 70;

class Handles : public testing::Test {
protected:
    /// The camera is in perspective and looks down from one side, so that no axis lies along the screen's.
    static Projection projectionOf(const glm::mat4& worldFromSpace = glm::mat4(1)) {
        const Camera camera({.preview = {.camera = PreviewCamera{.position = {4, 5, 9}}}});
        return {camera.view({{800, 600}}), worldFromSpace, {100, 50}, {800, 600}};
    }

    /// Drags a handle from where one point is seen to where another is.
    static void drag(const Gizmo& gizmo, Tool tool, const std::string& name, const glm::vec3& from, const glm::vec3& to,
                     const Projection& projection = projectionOf(), std::optional<float> snap = {}) {
        const std::vector<Handle> handles = handlesOf(gizmo, tool, projection, handleReach);
        const auto handle =
            std::find_if(handles.begin(), handles.end(), [&](const Handle& h) { return h.name == name; });
        ASSERT_NE(handle, handles.end());
        dragHandle(gizmo, *handle, projection, {*projection.project(from), *projection.project(to), handleReach, snap});
    }
};

TEST_F(Handles, AnArrowMovesAlongItsAxisInTheInstancesSpace) {
    Emitter emitter{.birth = {.position = {0.123F, 0, 0}}};
    const InstancePath path{.position = {1, 0, 0}, .rotation = {0, 60, 0}, .scale = 2};
    const Projection projection = projectionOf(path.worldFromLocal(0));
    drag(gizmosOf(emitter, {})[0], Tool::Move, "y", {0.123F, 0.5F, 0}, {0.123F, 1.75F, 0}, projection);
    EXPECT_EQ(emitter.birth.position, glm::vec3(0.123F, 1.25F, 0));
    drag(gizmosOf(emitter, {})[0], Tool::Move, "x", {0.123F, 1.25F, 0}, {0.9F, 1.25F, 0}, projection, 0.5F);
    EXPECT_EQ(emitter.birth.position, glm::vec3(1, 1.25F, 0));
}

TEST_F(Handles, ARingTurnsTheShapeWithItsAimAndAddsToABoxsRotation) {
    Emitter emitter{.birth = {.shape = CircleShape{.radius = 1, .normal = {0, 1, 0}}}};
    emitter.motion.colliders = {BoxCollider{.rotation = {10, 20, 30}}};
    drag(gizmosOf(emitter, {})[0], Tool::Turn, "x", {0, 1, 0}, {0, 0, 1});
    EXPECT_EQ(emitter.birth.direction, glm::vec3(0, 0, 1));
    EXPECT_EQ(std::get<CircleShape>(emitter.birth.shape).normal, glm::vec3(0, 0, 1));
    drag(gizmosOf(emitter, {})[1], Tool::Turn, "z", {1, 0, 0}, {0, 1, 0});
    EXPECT_EQ(std::get<BoxCollider>(emitter.motion.colliders[0]).rotation, glm::vec3(10, 20, 120));
}

TEST_F(Handles, AKnobSizesBothSidesAndNeverPassesZero) {
    Emitter emitter{.birth = {.shape = BoxShape{{2, 2, 2}}}};
    drag(gizmosOf(emitter, {})[0], Tool::Size, "width", {1, 0, 0}, {1.5F, 0, 0});
    drag(gizmosOf(emitter, {})[0], Tool::Size, "height", {0, 1, 0}, {0, -2, 0});
    EXPECT_EQ(std::get<BoxShape>(emitter.birth.shape).size, glm::vec3(3, 0.01F, 2));
}

TEST_F(Handles, ALineIsCutWhereItPassesTheCamera) {
    const auto runs = projectionOf().project(Polyline{{0, 0, 0}, {8, 9, 18}, {1, 0, 0}});
    ASSERT_EQ(runs.size(), 2U);
    EXPECT_LT(glm::distance(runs[0].front(), {500, 350}), 0.01F);
}

TEST_F(Handles, EveryGizmoOfTheSamplesHasItsOwnNameAndAFiniteOutline) {
    for (const std::string& name : sampleNames()) {
        Effect sample = *openEffect(name);
        for (Emitter& emitter : sample.emitters) {
            std::set<std::string> names;
            for (const Gizmo& gizmo : gizmosOf(emitter, {})) {
                EXPECT_TRUE(names.insert(gizmo.name).second) << name;
                for (const Polyline& line : gizmo.outline) {
                    for (const glm::vec3& point : line) ASSERT_TRUE(std::isfinite(glm::length(point))) << name;
                }
            }
        }
    }
}

TEST(SavedView, ShowsWhatTheCameraShowed) {
    const Surface surface{{800, 600}};
    Camera camera({.preview = {.camera = PreviewCamera{}}});
    camera.orbit({1, 0.5F});
    camera.pan(surface, {0.2F, -0.1F});
    camera.zoom(0.3F);
    for (int projection = 0; projection < 2; ++projection) {
        const Camera saved({.preview = {.camera = camera.asPreview(surface)}});
        EXPECT_EQ(saved.isPerspective(), camera.isPerspective());
        EXPECT_LT(glm::distance(saved.pointAt(surface, {0, 0}), camera.pointAt(surface, {0, 0})), 0.01F);
        camera.toggleProjection();
    }
}

}  // namespace
}  // namespace spindrift::samples
