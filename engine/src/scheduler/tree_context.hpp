#pragma once

#include "scheduler/journal.hpp"

#include <algorithm>

namespace spindrift {

/// One tree of one instance, as an update sees it.
struct TreeContext {
    EffectView effect;
    const EmitterTree& tree;
    const InstanceFrame& frame;
    const Journal& journal;
    std::span<const LoggedBurst> bursts;  ///< They come at the end of the frame, and some may be for other trees.

    EmitterView root() const { return effect[tree.root()]; }
    bool isLocal() const { return frame.isLocal(effect.compiled.emitters[tree.root()]); }
    bool overridesSpace() const { return frame.space && frame.space != effect.compiled.emitters[tree.root()].space; }
    bool trailsInWorld(const TreeNode& node) const {
        return node.isRibbon && effect.compiled.emitters[node.emitter].trailsInWorld && isLocal();
    }
    bool isLocal(const TreeNode& node) const { return isLocal() && !trailsInWorld(node); }
    bool owns(const LoggedBurst& logged) const { return logged.salt == effect.compiled.emitters[tree.root()].salt; }
    bool hasBursts() const {
        return std::any_of(bursts.begin(), bursts.end(), [this](const LoggedBurst& logged) { return owns(logged); });
    }
    /// Gives the same tree during an earlier frame.
    TreeContext during(const InstanceFrame& past, const Cue& cue) const {
        return {effect, tree, past, journal, cue.bursts};
    }
};

}  // namespace spindrift
