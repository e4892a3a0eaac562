// This file gives scene.js an effect's preview and its camera, worked out as in the native program.
#include "scene/framing.hpp"
#include "scene/obstacles.hpp"
#include "scene/timeline.hpp"
#include "scene/traits.hpp"
#include "web/conversions.hpp"

#include <emscripten/bind.h>

namespace spindrift::samples {
namespace {

using emscripten::val;

/// Motion without forces and colliders has a closed form, so one step of any length gives it.
bool isStepped(const Effect& effect) {
    return std::any_of(effect.emitters.begin(), effect.emitters.end(), [](const Emitter& emitter) {
        return !emitter.motion.forces.empty() || !emitter.motion.colliders.empty();
    });
}

val obstaclesToJs(const std::vector<Obstacle>& obstacles) {
    val array = val::array();
    for (const Obstacle& obstacle : obstacles) {
        val object = val::object();
        object.set("worldFromLocal", toJs(obstacle.worldFromLocal));
        object.set("halfSize", toJs(obstacle.halfSize));
        object.set("radius", obstacle.radius);
        array.call<void>("push", object);
    }
    return array;
}

/// Returns the errors as a string if the preview cannot be shown.
val previewOf(const Effect& effect) {
    const Result<std::vector<Obstacle>> obstacles = obstaclesOf(effect, 1, [](std::uint32_t) { return glm::mat4(1); });
    if (!obstacles) return val(obstacles.message());
    const Preview& preview = effect.preview;
    val object = val::object();
    object.set("description", preview.description);
    object.set("background", toJs(glm::vec3(preview.background)));
    object.set("pointer", toJs(preview.pointer));
    object.set("burstOnClick", preview.burstOnClick);
    object.set("ground", toJs(preview.ground));
    object.set("bloom", preview.bloom);
    object.set("obstacles", obstaclesToJs(*obstacles));
    object.set("toLight", toJs(-glm::normalize(Light{}.direction)));
    object.set("hasScenery", hasScenery(effect));
    object.set("distorts", distorts(effect));
    object.set("followsPointer", followsPointer(effect));
    object.set("needsFraming", needsFraming(effect));
    // Only a camera that is given by its height can crop the sides. The others fit any shape by themselves.
    object.set("cropsSides", preview.camera && !preview.camera->width && !preview.pixelUnits);
    object.set("steppedSeconds", isStepped(effect) ? settlingTime(effect) : 0);
    object.set("encoreTime", encoreTime(effect));
    return object;
}

/// The probe is an instance to play through and kill, and is given only if the effect needs framing.
std::unique_ptr<Camera> cameraOf(const Effect& effect, Engine& engine, const val& probe) {
    std::vector<Sphere> extent;
    if (probe.isNumber()) extent = measureExtent(engine, handleFromJs<InstanceId>(probe.as<double>()), effect);
    return std::make_unique<Camera>(effect, extent);
}

Surface surfaceFromJs(const val& object) {
    return {fromJs<glm::ivec2>(object["viewportSize"]), fromJs<float>(object["pixelRatio"])};
}

val view(const Camera& camera, const val& surface) {
    const View seen = camera.view(surfaceFromJs(surface));
    val object = val::object();
    object.set("viewFromWorld", toJs(seen.viewFromWorld));
    object.set("clipFromView", toJs(seen.clipFromView));
    return object;
}

// clang-format off
EMSCRIPTEN_BINDINGS(preview) {
    emscripten::function("previewOf", previewOf);
    emscripten::function("cameraOf", cameraOf);
    emscripten::class_<Camera>("Camera")
        .function("view", view)
        .function("stageSize", +[](const Camera& camera, const val& surface) {
            return toJs(glm::vec3(camera.stageSize(surfaceFromJs(surface)), 0));
        })
        .function("pointAt", +[](const Camera& camera, const val& surface, const val& place) {
            return toJs(camera.pointAt(surfaceFromJs(surface), fromJs<glm::vec2>(place)));
        })
        .function("orbit", +[](Camera& camera, const val& radians) { camera.orbit(fromJs<glm::vec2>(radians)); })
        .function("zoom", +[](Camera& camera, const val& factor) { camera.zoom(fromJs<float>(factor)); });
}
// clang-format on

}  // namespace
}  // namespace spindrift::samples
