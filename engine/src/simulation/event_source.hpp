#pragma once

#include "simulation/playing_tree.hpp"

#include <bitset>

namespace spindrift {

/// One segment at the end of one step, with all that it takes to find that step's events in its records. It holds no
/// pointer, because the records arrive frames later, when the instance or its effect may have gone.
class EventSource {
public:
    EventSource(const PlayingTree& playing, std::size_t node);

    std::size_t texels() const { return std::size_t{segment_.size()} * recordTexels_; }

    void findEvents(const glsl::Texel* records, std::vector<Event>& events) const;

    void shiftOrigin(const glm::dvec3& offset);

private:
    void add(Event event, Ticks ticksAgo, std::vector<Event>& events) const;

    InstanceId instance_;
    std::size_t emitter_;
    std::bitset<3> kinds_;
    Segment segment_;
    int recordLayout_;
    std::size_t recordTexels_;
    Ticks now_;
    Ticks firstReported_;
    glm::dvec3 anchor_;
    std::optional<InstanceFrame> localFrame_;  ///< Only local particles have one.
};

}  // namespace spindrift
