#pragma once

#include "simulation/playing_tree.hpp"

namespace spindrift {

/// What a round's work items share: a StepFrame for each, and the structs that those point to.
class FrameTable {
public:
    void clear() { texels_.clear(); }
    std::span<const glsl::Texel> texels() const { return texels_; }

    /// Adds the frame of one node's step, and gives its texel.
    glsl::uint addFrame(const PlayingTree& playing, std::size_t node);
    /// Adds the frame of a ribbon that local particles leave in the world.
    glsl::uint addFrameOfTrail(const PlayingTree& playing);

    /// Adds a copy of a frame for the births of a burst on demand, which may have a place in the world and a style.
    /// Their children have the same frame, but for the burst's velocity.
    glsl::uint addFrameOfBurst(const PlayingTree& playing, glsl::uint original,
                               const std::optional<glm::vec3>& position, const BurstStyle* style, bool isChild);

private:
    glsl::uint end() const { return static_cast<glsl::uint>(texels_.size()); }
    template <class T>
    glsl::uint add(const T& entry);
    void addDisplacement(glsl::StepFrame& frame, const PlayingTree& playing, std::size_t node);

    std::vector<glsl::Texel> texels_;
};

/// Gravity and wind as one node's particles feel them in simulation space during the planned step.
struct Weather {
    glm::vec3 gravity;
    glm::vec3 wind;
    /// A change of the instance's scale has added this much to each, for the survivors' whole lives.
    glm::vec3 gravityChange{0};
    glm::vec3 windChange{0};

    Weather(const PlayingTree& playing, const EmitterView& emitter);
    bool rescales() const { return gravityChange != glm::vec3(0) || windChange != glm::vec3(0); }
};

/// Gives the ages of a run's births at a tick, which is the end of a step.
glsl::BirthAges agesOf(const BirthRun& run, Ticks now);

}  // namespace spindrift
