#pragma once

#include <spindrift/effect.hpp>

#include <algorithm>

// These tell a viewer what an effect asks of it.
namespace spindrift::samples {

inline bool followsPointer(const Effect& effect) {
    return std::any_of(effect.emitters.begin(), effect.emitters.end(), [](const Emitter& emitter) {
        return emitter.birth.follow && std::holds_alternative<FollowPointer>(*emitter.birth.follow);
    });
}

/// Returns whether any emitter bends the scene behind it.
inline bool distorts(const Effect& effect) {
    return std::any_of(effect.emitters.begin(), effect.emitters.end(),
                       [](const Emitter& emitter) { return emitter.look.material.distortion.has_value(); });
}

inline bool hasScenery(const Effect& effect) {
    return effect.preview.ground || effect.preview.obstacles || distorts(effect);
}

/// Returns whether the preview leaves it to the viewer to choose a camera.
inline bool needsFraming(const Effect& effect) {
    return !effect.preview.camera && !effect.preview.pixelUnits;
}

}  // namespace spindrift::samples
