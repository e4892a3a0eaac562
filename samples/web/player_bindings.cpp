// This file binds the player for player.js. A call that can fail returns its errors as text, which is empty on
// success.
#include "scene/catalogue.hpp"
#include "web/assets.hpp"
#include "web/conversions.hpp"
#include "web/player.hpp"

#include <emscripten/bind.h>

#include <algorithm>

namespace spindrift::samples {
namespace {

using emscripten::val;

template <auto Call, class... Arguments>
std::string reported(Player& player, Arguments... arguments) {
    return (player.*Call)(arguments...).message();
}

template <class Items, class Convert>
val arrayOf(const Items& items, Convert convert) {
    val array = val::array();
    for (const auto& item : items) array.call<void>("push", convert(item));
    return array;
}

val samples() {
    return arrayOf(sampleNames(), [](const std::string& name) { return val(name); });
}

val groups() {
    return arrayOf(sampleGroups(), [](const SampleGroup& group) {
        val object = val::object();
        object.set("name", group.name);
        object.set("samples", arrayOf(group.samples, [](const std::string& name) { return val(name); }));
        return object;
    });
}

std::string openFile(Player& player, const std::string& name, const std::string& text, const val& assetOf) {
    const Result<Effect> effect = parseEffectFromJs(name, text, assetOf);
    Errors errors = effect ? player.show(*effect).errors() : effect.errors();
    for (Error& error : errors) {
        if (error.file.empty()) error.file = name;
    }
    return toString(errors);
}

std::string setCpuMode(Player& player, bool onCpu) {
    return player.setMode(onCpu ? Mode::Cpu : Mode::Gpu).message();
}

void resize(Player& player, int width, int height, float pixelRatio) {
    player.resize({{width, height}, pixelRatio});
}

/// An empty list of numbers clears the parameter, which restores the effect's own values.
std::string setParameter(Player& player, const std::string& name, const val& numbers) {
    const std::vector<float> components = emscripten::vecFromJSArray<float>(numbers);
    if (components.size() > 4) return "a parameter has at most 4 numbers";
    return player.scene().setParameter(name, parameterFrom(components)).message();
}

val describe(Player& player) {
    const Effect& effect = player.scene().effect();
    const auto followsPointer = [](const Emitter& emitter) {
        return emitter.birth.follow && std::holds_alternative<FollowPointer>(*emitter.birth.follow);
    };
    val facts = val::object();
    facts.set("description", effect.preview.description);
    facts.set("followsPointer", std::any_of(effect.emitters.begin(), effect.emitters.end(), followsPointer));
    return facts;
}

/// Returns the latest figures, and starts the next alive count. A figure that is not known yet is undefined.
val statistics(Player& player) {
    Engine& engine = player.scene().engine();
    const Statistics counted = engine.statistics();
    val figures = val::object();
    figures.set("uploadBytes", counted.uploadBytes);
    figures.set("drawCalls", counted.drawCalls);
    if (counted.gpuUpdateSeconds) figures.set("gpuUpdateMs", 1000 * *counted.gpuUpdateSeconds);
    if (counted.gpuDrawSeconds) figures.set("gpuDrawMs", 1000 * *counted.gpuDrawSeconds);
    if (const auto living = engine.liveCount(); engine.requestLiveCount() && living) figures.set("particles", *living);
    return figures;
}

val readParticles(Player& player) {
    const Result<std::vector<Particle>> particles = player.scene().readParticles();
    return particles ? toJs(*particles) : val(particles.message());
}

EMSCRIPTEN_BINDINGS(spindrift) {
    emscripten::function("samples", samples);
    emscripten::function("groups", groups);
    emscripten::class_<Player>("Player")
        .constructor<std::uint32_t, bool, float>()
        .function("openFile", openFile)
        .function("setCpuMode", setCpuMode)
        .function("resize", resize)
        .function("step", reported<&Player::step, double>)
        .function("seek", reported<&Player::seek, double>)
        .function("restart", reported<&Player::restart>)
        .function("draw", reported<&Player::draw>)
        .function("loseContext", &Player::loseContext)
        .function("restoreContext", reported<&Player::restoreContext>)
        .function("setParameter", setParameter)
        .function("describe", describe)
        .function("statistics", statistics)
        .function("readParticles", readParticles)
        .function(
            "time", +[](Player& player) { return player.scene().time(); })
        .function(
            "hasPlayedOut", +[](Player& player) { return player.scene().hasPlayedOut(); })
        .function(
            "movePointer",
            +[](Player& player, float x, float y) {
                player.scene().movePointer({x, y});
            })
        .function(
            "click", +[](Player& player) { player.scene().click(); })
        .function(
            "orbit",
            +[](Player& player, float x, float y) {
                player.scene().camera().orbit({x, y});
            })
        .function(
            "zoom", +[](Player& player, float factor) { player.scene().camera().zoom(factor); });
}

}  // namespace
}  // namespace spindrift::samples
