#pragma once

#include "resources/loaded_effect.hpp"

namespace spindrift {

/// One tree of one instance, for the length of an update.
struct PlayingTree {
    LoadedEffect* effect;
    PlayingInstance* instance;
    std::size_t index;
    bool hasBeenBlamed = false;

    TreeState& state() const { return instance->trees[index]; }
    TreeContext context() const { return instance->contextOf(effect->compiled, index); }
    const InstanceFrame& frameOfStep() const {
        const std::optional<InstanceFrame>& past = state().step().pastFrame;
        return past ? *past : instance->frame;
    }
    const EmitterTree& tree() const { return effect->compiled.trees[index]; }
    std::vector<NodeResources>& resources() const { return effect->resources.trees[index]; }

    /// Runs something that changes the segments, and keeps the totals of their nodes and pools.
    void changeSegments(const auto& change) const {
        addToTotals(-1);
        change();
        addToTotals(1);
    }

    void addToTotals(int sign) const {
        for (std::size_t i = 0; i < resources().size(); ++i) {
            const std::int64_t records = sign * std::int64_t{state().node(i).after.size()};
            resources()[i].records += records;
            resources()[i].pool->heldTexels += records * tree().nodes[i].recordTexels;
        }
    }
};

}  // namespace spindrift
