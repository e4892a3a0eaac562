#include "engine/detail.hpp"

#include "rendering/visibility.hpp"
#include "scheduler/thinning.hpp"

#include <algorithm>
#include <cmath>

namespace spindrift {
namespace {

/// A share that drifts is rounded down to steps, so that it seldom adds a cue to the instance's journal.
float inSteps(double share) {
    constexpr double steps = 256;
    return static_cast<float>(std::floor(std::clamp(share, 0.0, 1.0) * steps) / steps);
}

}  // namespace

void DetailControl::apply(std::span<LoadedEffect* const> effects, double seconds) {
    for (LoadedEffect* effect : effects) {
        for (PlayingInstance& instance : effect->instances) {
            const std::optional<glm::vec3> eye = camera ? std::optional(camera->origin) : std::nullopt;
            const auto wraps = [](const EmitterTree& tree) { return tree.wraps; };
            const std::vector<EmitterTree>& trees = effect->compiled.trees;
            if (std::exchange(instance.frame.camera, eye) != eye && std::any_of(trees.begin(), trees.end(), wraps)) {
                instance.touch();
            }
            instance.frame.birthShare = quality * shareAtDistance(instance);
            const bool isSeen = !instance.detail.sleepsUnseen || std::exchange(instance.wasInView, false) ||
                                (camera && mayBeSeen(*effect, instance, *camera, cameraLayers));
            instance.unseenSeconds = isSeen ? 0 : instance.unseenSeconds + seconds;
        }
    }
    if (budget) meetBudget(effects);
}

float DetailControl::shareAtDistance(const Instance& instance) const {
    if (!camera) return 1;
    const LevelOfDetail& detail = instance.detail;
    const float distance = glm::distance(camera->origin, glm::vec3(instance.frame.worldFromLocal.after[3]));
    if (distance <= detail.fullWithin) return 1;
    if (distance >= detail.noneBeyond) return 0;
    return inSteps(1 - (distance - detail.fullWithin) / (detail.noneBeyond - detail.fullWithin));
}

/// Hands out the budget from the most important instances down. Those of equal importance are thinned alike.
void DetailControl::meetBudget(std::span<LoadedEffect* const> effects) {
    auto left = static_cast<double>(*budget);
    claims_.clear();
    for (LoadedEffect* effect : effects) {
        for (PlayingInstance& instance : effect->instances) {
            const ParticleDemand demand = demandOf(instance, effect->compiled);
            left -= demand.committed;
            if (!instance.maySleep()) claims_.push_back({&instance, demand.wanted * instance.frame.birthShare});
        }
    }
    const auto importanceOf = [](const Claim& claim) { return claim.instance->detail.importance; };
    std::sort(claims_.begin(), claims_.end(),
              [&](const Claim& a, const Claim& b) { return importanceOf(a) > importanceOf(b); });
    for (auto first = claims_.begin(), last = first; first != claims_.end(); first = last) {
        double wanted = 0;
        for (; last != claims_.end() && importanceOf(*last) == importanceOf(*first); ++last) wanted += last->particles;
        const float share = wanted > std::max(left, 0.0) ? inSteps(left / wanted) : 1;
        left -= wanted;
        for (auto claim = first; claim != last; ++claim) claim->instance->frame.birthShare *= share;
    }
}

}  // namespace spindrift
