#include "web/conversions.hpp"

#define GL_GLEXT_PROTOTYPES
#include <GLES3/gl3.h>
// This header needs the one above.
#include <GLES2/gl2ext.h>

#include <array>
#include <string_view>

namespace spindrift::samples {
namespace {

using emscripten::val;

/// A small build links the other functions directly, and Emscripten's own loader would bring all of WebGL along.
void* findFunction(const char* name) {
    if (std::string_view(name) == "glGetString") return reinterpret_cast<void*>(glGetString);
    if (std::string_view(name) == "glGetQueryObjectui64vEXT") return reinterpret_cast<void*>(glGetQueryObjectui64vEXT);
    return nullptr;
}

bool isGiven(const val& value) {
    return !value.isUndefined() && !value.isNull();
}

template <class T>
void read(const val& object, const char* key, T& member) {
    if (const val value = object[key]; isGiven(value)) member = fromJs<T>(value);
}

template <class T>
void read(const val& object, const char* key, std::optional<T>& member) {
    if (const val value = object[key]; isGiven(value)) member = fromJs<T>(value);
}

bool says(const val& object, const char* key, const char* word) {
    return object[key].strictlyEquals(val(word));
}

Fog fogFromJs(const val& object) {
    Fog fog;
    read(object, "color", fog.color);
    read(object, "start", fog.start);
    read(object, "end", fog.end);
    read(object, "density", fog.density);
    read(object, "squaredDensity", fog.squaredDensity);
    read(object, "heightDensity", fog.heightDensity);
    read(object, "height", fog.height);
    read(object, "heightFalloff", fog.heightFalloff);
    read(object, "planar", fog.planar);
    return fog;
}

void readLights(const val& object, View& view) {
    if (const val light = object["light"]; isGiven(light)) {
        read(light, "direction", view.light.direction);
        read(light, "color", view.light.color);
        read(light, "ambient", view.light.ambient);
    }
    if (!isGiven(object["pointLights"])) return;
    for (const val& light : emscripten::vecFromJSArray<val>(object["pointLights"])) {
        PointLight& added = view.pointLights.emplace_back();
        read(light, "position", added.position);
        read(light, "color", added.color);
        read(light, "range", added.range);
    }
}

}  // namespace

val toJs(const glm::vec3& vector) {
    return val::global("Array").call<val>("of", vector.x, vector.y, vector.z);
}

val toJs(const glm::mat4& matrix) {
    return val(emscripten::typed_memory_view(16, &matrix[0][0])).call<val>("slice");
}

val toJs(const Event& event) {
    val object = val::object();
    object.set("instance", toJs(event.instance));
    object.set("emitter", event.emitter);
    object.set("id", static_cast<double>(event.id));
    object.set("kind", val(std::array{"birth", "death", "collision"}.at(static_cast<std::size_t>(event.kind))));
    object.set("time", event.time);
    object.set("position", toJs(event.position));
    object.set("velocity", toJs(event.velocity));
    object.set("normal", toJs(event.normal));
    return object;
}

val toJs(const Particle& particle) {
    val object = val::object();
    object.set("emitter", particle.emitter);
    object.set("id", static_cast<double>(particle.id));
    object.set("age", particle.age);
    object.set("lifetime", particle.lifetime);
    object.set("position", toJs(particle.position));
    object.set("velocity", toJs(particle.velocity));
    return object;
}

val toJs(const Statistics& statistics) {
    val object = val::object();
    object.set("uploadBytes", statistics.uploadBytes);
    object.set("passes", statistics.passes);
    object.set("drawCalls", statistics.drawCalls);
    object.set("instances", statistics.instances);
    object.set("records", statistics.records);
    object.set("gpuBytes", statistics.gpuBytes);
    object.set("droppedEvents", static_cast<double>(statistics.droppedEvents));
    object.set("gpuUpdateSeconds", toJs(statistics.gpuUpdateSeconds));
    object.set("gpuDrawSeconds", toJs(statistics.gpuDrawSeconds));
    return object;
}

/// The host's objects have no names that Emscripten knows, so the engine cannot restore them. JavaScript does that.
EngineOptions engineOptionsFromJs(const val& object) {
    EngineOptions options{.getProcAddress = findFunction, .hostState = HostState::Reset};
    if (says(object, "colorSpace", "linear")) options.colorSpace = ColorSpace::Linear;
    if (says(object, "up", "+z")) options.up = Up::PositiveZ;
    if (says(object, "up", "-y")) options.up = Up::NegativeY;
    read(object, "memoryLimit", options.memoryLimit);
    read(object, "measureGpuTime", options.measureGpuTime);
    read(object, "eventCapacity", options.eventCapacity);
    return options;
}

PlayOptions playOptionsFromJs(const val& object) {
    PlayOptions options;
    read(object, "worldFromLocal", options.worldFromLocal);
    read(object, "seed", options.seed);
    if (isGiven(object["space"])) options.space = says(object, "space", "local") ? Space::Local : Space::World;
    read(object, "tint", options.tint);
    read(object, "prewarm", options.prewarm);
    read(object, "killWhenFinished", options.killWhenFinished);
    read(object, "layers", options.layers);
    read(object, "priority", options.priority);
    read(object, "visible", options.visible);
    if (isGiven(object["detail"])) options.detail = levelOfDetailFromJs(object["detail"]);
    return options;
}

LevelOfDetail levelOfDetailFromJs(const val& object) {
    LevelOfDetail detail;
    read(object, "fullWithin", detail.fullWithin);
    read(object, "noneBeyond", detail.noneBeyond);
    read(object, "importance", detail.importance);
    read(object, "sleepsUnseen", detail.sleepsUnseen);
    return detail;
}

BurstRequest burstRequestFromJs(const val& object) {
    BurstRequest request;
    read(object, "emitter", request.emitter);
    read(object, "count", request.count);
    read(object, "position", request.position);
    read(object, "direction", request.direction);
    read(object, "velocity", request.velocity);
    read(object, "color", request.color);
    read(object, "scale", request.scale);
    return request;
}

View viewFromJs(const val& object) {
    View view;
    read(object, "viewFromWorld", view.viewFromWorld);
    read(object, "clipFromView", view.clipFromView);
    read(object, "viewportSize", view.viewportSize);
    read(object, "pixelRatio", view.pixelRatio);
    read(object, "depthTexture", view.depthTexture);
    read(object, "colorTexture", view.colorTexture);
    read(object, "depthZeroToOne", view.depthZeroToOne);
    read(object, "layers", view.layers);
    read(object, "upright", view.upright);
    readLights(object, view);
    if (isGiven(object["fog"])) view.fog = fogFromJs(object["fog"]);
    if (const val framebuffer = object["framebuffer"]; isGiven(framebuffer)) {
        read(framebuffer, "colorAttachments", view.framebuffer.emplace().colorAttachments);
        read(framebuffer, "multisampled", view.framebuffer->multisampled);
    }
    return view;
}

}  // namespace spindrift::samples
