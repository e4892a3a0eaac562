// This file binds the engine for engine.js. A call that can fail returns its errors as a string, and otherwise anything
// else.
#include "web/assets.hpp"
#include "web/conversions.hpp"
#include "web/create_engine.hpp"

#include <emscripten/bind.h>

namespace spindrift::samples {
namespace {

using emscripten::val;

val outcomeOf(const Status& status) {
    return status ? val::undefined() : val(status.message());
}

template <class T>
val outcomeOf(const Result<T>& result) {
    return result ? toJs(*result) : val(result.message());
}

InstanceId instanceOf(double handle) {
    return handleFromJs<InstanceId>(handle);
}

/// Binds a member function of the engine that takes an instance and perhaps one plain value.
template <auto Call, class... Values>
auto onInstance(Engine& engine, double instance, std::conditional_t<true, const val&, Values>... values) {
    return (engine.*Call)(instanceOf(instance), fromJs<Values>(values)...);
}

val create(const val& options) {
    Result<Engine> engine = createEngine(engineOptionsFromJs(options));
    return engine ? val(std::make_unique<Engine>(*std::move(engine))) : val(engine.message());
}

val parse(const std::string& name, const std::string& text, const val& assetOf) {
    Result<Effect> effect = parseEffectFromJs(name, text, assetOf);
    return effect ? val(std::make_unique<Effect>(*std::move(effect))) : val(effect.message());
}

val draw(Engine& engine, const val& view, const val& chosen) {
    if (chosen.isUndefined()) return outcomeOf(engine.draw(viewFromJs(view)));
    std::vector<InstanceId> instances;
    for (const double handle : emscripten::vecFromJSArray<double>(chosen)) instances.push_back(instanceOf(handle));
    return outcomeOf(engine.draw(viewFromJs(view), instances));
}

/// An empty list of numbers gives the effect's own values back.
val setParameter(Engine& engine, double instance, const std::string& name, const val& numbers) {
    const auto count = numbers["length"].as<std::size_t>();
    if (count > 4) return val("a parameter has at most 4 numbers");
    std::optional<ParameterValue> value;
    if (count == 1) value = fromJs<float>(numbers[0]);
    if (count == 2) value = fromJs<glm::vec2>(numbers);
    if (count == 3) value = fromJs<glm::vec3>(numbers);
    if (count == 4) value = fromJs<Color>(numbers);
    return outcomeOf(engine.setParameter(instanceOf(instance), name, value));
}

val bounds(Engine& engine, double instance) {
    const std::optional<Bounds> box = engine.bounds(instanceOf(instance));
    if (!box) return val::undefined();
    val object = val::object();
    object.set("min", toJs(box->min));
    object.set("max", toJs(box->max));
    return object;
}

// clang-format off
EMSCRIPTEN_BINDINGS(engine) {
    emscripten::function("create", create);
    emscripten::function("parse", parse);
    emscripten::class_<Effect>("Effect");
    emscripten::class_<Engine>("Engine")
        .function("loadAsync", +[](Engine& e, const Effect& effect) { return outcomeOf(e.loadAsync(effect)); })
        .function("ready", +[](Engine& e, double id) { return e.ready(handleFromJs<EffectId>(id)); })
        .function("unload", +[](Engine& e, double id) { return e.unload(handleFromJs<EffectId>(id)); })
        .function("play", +[](Engine& e, double id, const val& options) {
            return outcomeOf(e.play(handleFromJs<EffectId>(id), playOptionsFromJs(options)));
        })
        .function("update", +[](Engine& e, double seconds) { return outcomeOf(e.update(seconds)); })
        .function("draw", draw)
        .function("setTexture", &Engine::setTexture)
        .function("setCamera", +[](Engine& e, const val& view) { e.setCamera(viewFromJs(view)); })
        .function("setCollisionView", +[](Engine& e, const val& view) { e.setCollisionView(viewFromJs(view)); })
        .function("shiftOrigin", +[](Engine& e, const val& offset) { return e.shiftOrigin(fromJs<glm::dvec3>(offset)); })
        .function("setQuality", &Engine::setQuality)
        .function("setParticleBudget", +[](Engine& e, const val& particles) {
            e.setParticleBudget(particles.isNumber() ? std::optional(fromJs<std::size_t>(particles)) : std::nullopt);
        })
        .function("takeEvents", +[](Engine& e) { return toJs(e.takeEvents()); })
        .function("takeFinished", +[](Engine& e) { return toJs(e.takeFinished()); })
        .function("statistics", +[](Engine& e) { return toJs(e.statistics()); })
        .function("requestLiveCount", +[](Engine& e) { return outcomeOf(e.requestLiveCount()); })
        .function("liveCount", +[](Engine& e) { return toJs(e.liveCount()); })
        .function("loseContext", &Engine::loseContext)
        .function("restoreContext", +[](Engine& e) { return outcomeOf(e.restoreContext()); })
        .function("setLinear", +[](Engine& e, bool isLinear) {
            return outcomeOf(e.setColorSpace(isLinear ? ColorSpace::Linear : ColorSpace::Srgb));
        })
        .function("kill", onInstance<&Engine::kill>)
        .function("exists", onInstance<&Engine::exists>)
        .function("finished", onInstance<&Engine::finished>)
        .function("stopEmitting", onInstance<&Engine::stopEmitting>)
        .function("startEmitting", onInstance<&Engine::startEmitting>)
        .function("setTransform", onInstance<&Engine::setTransform, glm::mat4>)
        .function("teleport", onInstance<&Engine::teleport, glm::mat4>)
        .function("setPointer", onInstance<&Engine::setPointer, glm::vec3>)
        .function("setStageSize", onInstance<&Engine::setStageSize, glm::vec2>)
        .function("setTint", onInstance<&Engine::setTint, Color>)
        .function("setLayers", onInstance<&Engine::setLayers, std::uint32_t>)
        .function("setPriority", onInstance<&Engine::setPriority, int>)
        .function("setVisible", onInstance<&Engine::setVisible, bool>)
        .function("setRateScale", onInstance<&Engine::setRateScale, double>)
        .function("setTimeScale", onInstance<&Engine::setTimeScale, double>)
        .function("setPaused", onInstance<&Engine::setPaused, bool>)
        .function("seek", onInstance<&Engine::seek, double>)
        .function("setParameter", setParameter)
        .function("bounds", bounds)
        .function("setLevelOfDetail", +[](Engine& e, double id, const val& detail) {
            return e.setLevelOfDetail(instanceOf(id), levelOfDetailFromJs(detail));
        })
        .function("burst", +[](Engine& e, double id, const val& request) {
            return e.burst(instanceOf(id), burstRequestFromJs(request));
        })
        .function("restart", +[](Engine& e, double id, const val& seed) {
            return e.restart(instanceOf(id), seed.isNumber() ? std::optional(fromJs<std::uint32_t>(seed)) : std::nullopt);
        })
        .function("time", +[](Engine& e, double id) { return toJs(e.time(instanceOf(id))); })
        .function("lag", +[](Engine& e, double id) { return toJs(e.lag(instanceOf(id))); })
        .function("readParticles", +[](Engine& e, double id) { return outcomeOf(e.readParticles(instanceOf(id))); });
}
// clang-format on

}  // namespace
}  // namespace spindrift::samples
