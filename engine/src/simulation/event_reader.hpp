#pragma once

#include "gl/fence.hpp"
#include "simulation/event_source.hpp"

namespace spindrift {

/// The events that wait for the host.
struct EventQueue {
    std::size_t capacity = 0;
    std::vector<Event> events{};
    std::uint64_t dropped = 0;
};

/// Brings events from the GPU without waiting for it. After each round, the GPU copies the records of the emitters that
/// have events to a staging buffer. Once a fence says that the copy is done, the CPU reads it and finds the events.
class EventReader {
public:
    EventReader(SharedResources& shared, EventQueue& queue) : shared_(shared), queue_(queue) {}

    /// Follows the passes of a round. It does nothing unless one of the trees has events.
    void capture(std::span<PlayingTree* const> trees);

    /// Queues the events of the copies that the GPU has finished.
    void poll();
    bool isIdle() const { return inFlight_ == 0; }

    void shiftOrigin(const glm::dvec3& offset);

    /// Gives back memory that has not been needed for a while.
    void trim(double now);

private:
    struct Copy {
        gl::Buffer staging;
        gl::FenceName fence{};
        std::vector<EventSource> sources{};
    };
    struct Place {
        const RecordBuffer* buffer;
        std::size_t firstTexel;
    };

    bool startCopy(std::size_t texels);
    void readOldest();
    void readAtOnce();
    void queueFound();

    SharedResources& shared_;
    EventQueue& queue_;
    std::vector<Copy> copies_;  ///< Those in flight come first, oldest first. The others are kept for their memory.
    std::size_t inFlight_ = 0;
    std::vector<EventSource> sources_;
    std::vector<Place> places_;
    std::vector<glsl::Texel> records_;
    std::vector<Event> found_;
    PeakUsage usage_;
};

}  // namespace spindrift
