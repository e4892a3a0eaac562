#pragma once

#include "compiler/parameters.hpp"
#include "scheduler/tree_state.hpp"

namespace spindrift {

/// One playing of an effect.
struct Instance {
    InstanceId id{};
    std::uint32_t seed = 0;
    Clock clock{};
    double timeScale = 1;
    bool paused = false;
    bool killWhenFinished = false;
    Color tint{1};
    std::optional<float> morphProgress{};
    InstanceFrame frame{};
    std::vector<TreeState> trees{};  ///< There is one for each of the effect's trees.
    ParameterOverrides parameters;
    std::vector<LoggedBurst> pendingBursts{};
    Journal journal{};
    double dueSeconds = 0;  ///< The update must follow this much of the instance's time, whatever it costs.

    explicit Instance(const CompiledEffect& effect) : parameters(effect) { restart(effect); }

    TreeContext contextOf(const CompiledEffect& effect, std::size_t tree) const {
        return {parameters.viewOf(effect), effect.trees[tree], frame, journal, pendingBursts};
    }
    const Segment& segmentOf(const CompiledEmitter& emitter) const {
        return trees[emitter.tree].node(emitter.node).after;
    }
    /// All of an emitter's random numbers in this instance follow from this.
    std::uint32_t seedFor(const CompiledEmitter& emitter) const { return glsl::Maths().keyOf(emitter.salt, seed); }

    /// Removes the particles and goes back to time 0.
    void restart(const CompiledEffect& effect);
    /// Moves the clock on, which sets out the frame that the trees must follow.
    void beginUpdate(double seconds);
    void endUpdate(const CompiledEffect& effect);
    /// Makes the next update take a step even if no time passes.
    void touch();
    bool isFinished(const CompiledEffect& effect) const;
    /// Gives the seconds by which the last update left the particles behind the clock.
    double lag() const;
};

}  // namespace spindrift
