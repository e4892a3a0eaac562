#pragma once

#include "compiler/parameters.hpp"
#include "scheduler/tree_state.hpp"

namespace spindrift {

/// One playing of an effect.
struct Instance {
    InstanceId id{};
    std::uint64_t serial = 0;  ///< An instance that was played later has a greater one.
    Clock clock{};
    double timeScale = 1;
    bool paused = false;
    bool killWhenFinished = false;
    bool wasFinished = false;  ///< The host has been told so.
    Color tint{1};
    std::uint32_t layers = 1;
    int priority = 0;
    bool visible = true;
    LevelOfDetail detail{};
    bool wasInView = false;  ///< It has been so in a draw since the last update. Only one that may sleep notes that.
    double unseenSeconds = 0;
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
    std::uint32_t seedFor(const CompiledEmitter& emitter) const {
        return glsl::Maths().keyOf(emitter.salt, frame.seed);
    }

    /// Removes the particles and goes back to time 0.
    void restart(const CompiledEffect& effect);
    /// Moves the clock on, which sets out the frame that the trees must follow.
    void beginUpdate(double seconds);
    void endUpdate(const CompiledEffect& effect);
    /// Queues a burst for the root with this salt.
    void addBurst(std::uint32_t salt, const PendingBurst& burst);

    void shiftOrigin(const glm::dvec3& offset);

    bool isShownOn(std::uint32_t viewLayers) const { return visible && (layers & viewLayers) != 0; }
    bool maySleep() const;

    /// Makes the next update take a step even if no time passes.
    void touch();
    bool isFinished(const CompiledEffect& effect) const;
    /// Gives the seconds by which the last update left the particles behind the clock.
    double lag() const;
};

}  // namespace spindrift
