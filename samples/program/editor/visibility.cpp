#include "program/editor/visibility.hpp"

#include "program/editor/emitters.hpp"

#include <algorithm>

namespace spindrift::samples {
namespace {

/// The emitter is hidden by its blend, because children and collisions may depend on its colour and size. The blend
/// also hides its ribbon.
void makeInvisible(Emitter& emitter) {
    Look& look = emitter.look;
    look.blend.source = BlendFactor::Zero;
    look.blend.destination = BlendFactor::One;
    look.depthWrite = false;
    // Neither of these can go with that blend.
    look.lowResolution = false;
    look.material.distortion.reset();
    std::erase_if(emitter.bind,
                  [](const Binding& binding) { return binding.key.starts_with("look.material.distortion"); });
}

}  // namespace

std::vector<bool> shownEmitters(const Effect& effect, const Visibility& visibility) {
    std::vector<bool> soloed;
    std::vector<bool> unmuted;
    for (std::size_t i = 0; i < effect.emitters.size(); ++i) {
        soloed.push_back(visibility.soloed.contains(displayName(effect, i)));
        unmuted.push_back(!visibility.muted.contains(displayName(effect, i)));
    }
    return std::find(soloed.begin(), soloed.end(), true) != soloed.end() ? soloed : unmuted;
}

void hideEmitters(Effect& effect, const std::vector<bool>& shown) {
    for (std::size_t i = 0; i < shown.size(); ++i) {
        if (shown[i]) continue;
        bool isNeeded = false;
        for (std::size_t other = 0; other < shown.size() && !isNeeded; ++other) {
            isNeeded = shown[other] && descendsFrom(effect, other, i);
        }
        if (isNeeded) {
            makeInvisible(effect.emitters[i]);
        } else {
            effect.emitters[i].enabled = false;
        }
    }
}

}  // namespace spindrift::samples
