#include "program/editor/emitters.hpp"

#include "program/editor/span.hpp"

#include <algorithm>
#include <utility>

namespace spindrift::samples {
namespace {

std::string freeName(const Effect& effect, const std::string& wanted) {
    const std::string stem = wanted.empty() ? "emitter" : wanted;
    std::string name = stem;
    for (int number = 2; findEmitter(effect, name); ++number) name = stem + " " + std::to_string(number);
    return name;
}

bool isChildOf(const Emitter& child, const std::string& parent) {
    return !parent.empty() && child.spawn.from && child.spawn.from->emitter == parent;
}

}  // namespace

void addEmitter(Effect& effect, float viewHeight) {
    // The unit is a round number, so that the numbers in the file are round too.
    const auto unit = static_cast<float>(roundStep(viewHeight / 10.0));
    Emitter emitter{.name = freeName(effect, {}), .spawn = {.rate = 50}};
    if (effect.preview.camera) emitter.birth.position = effect.preview.camera->target;
    emitter.birth.spread = 25;
    emitter.birth.speed = {1.5F * unit, 2.5F * unit};
    emitter.look.size = unit / 5;
    emitter.look.opacity.overLife = {{0.5F, 1}, {1, 0}};
    effect.emitters.push_back(std::move(emitter));
}

void duplicateEmitter(Effect& effect, std::size_t index) {
    Emitter copy = effect.emitters[index];
    copy.name = freeName(effect, copy.name);
    effect.emitters.insert(effect.emitters.begin() + static_cast<std::ptrdiff_t>(index) + 1, std::move(copy));
}

void renameEmitter(Effect& effect, std::size_t index, const std::string& name) {
    const std::string before = std::exchange(effect.emitters[index].name, {});
    const std::string after = freeName(effect, name);
    bool isParent = false;
    for (Emitter& emitter : effect.emitters) {
        if (!isChildOf(emitter, before)) continue;
        emitter.spawn.from->emitter = after;
        isParent = true;
    }
    if (isParent || !name.empty()) effect.emitters[index].name = after;
}

void removeEmitter(Effect& effect, std::size_t index) {
    std::vector<Emitter>& emitters = effect.emitters;
    const std::string name = emitters[index].name;
    emitters.erase(emitters.begin() + static_cast<std::ptrdiff_t>(index));
    const auto isOrphan = [&](const Emitter& emitter) { return isChildOf(emitter, name); };
    for (;;) {
        const auto orphan = std::find_if(emitters.begin(), emitters.end(), isOrphan);
        if (orphan == emitters.end()) return;
        removeEmitter(effect, static_cast<std::size_t>(orphan - emitters.begin()));
    }
}

void soloEmitter(Effect& effect, std::size_t index) {
    for (std::size_t i = 0; i < effect.emitters.size(); ++i) {
        if (i == index) continue;
        // The emitter is hidden by its blend, because children and collisions may depend on its colour and size. The
        // blend also hides its ribbon.
        Look& look = effect.emitters[i].look;
        look.blend.source = BlendFactor::Zero;
        look.blend.destination = BlendFactor::One;
        look.depthWrite = false;
    }
}

}  // namespace spindrift::samples
