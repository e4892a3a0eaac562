#pragma once

#include "scheduler/instance_frame.hpp"
#include "scheduler/spawner.hpp"

#include <span>

namespace spindrift {

/// A burst on demand. Its emitter is named by its salt, which an edit leaves alone.
struct LoggedBurst {
    std::uint32_t salt = 0;
    PendingBurst burst{};
};

void shiftBursts(std::vector<LoggedBurst>& bursts, const glm::dvec3& offset);

/// Where the host had put an instance by the end of an update, and how it spawned on the way from the cue before.
struct Cue {
    std::uint64_t serial = 0;  ///< A later cue has a greater one.
    double time = 0;
    glm::mat4x3 worldFromLocal{1};
    glm::vec3 pointer{0};
    bool hasPointer = false;
    bool stopped = false;
    float birthShare = 1;
    double rateScale = 1;
    std::vector<LoggedBurst> bursts{};
};

/// What the host has lately done to an instance. A tree that has lost its records, or has fallen behind the clock,
/// follows this up to the present.
class Journal {
public:
    /// Adds an update that has ended, and takes its bursts.
    void record(const InstanceFrame& frame, std::vector<LoggedBurst>& bursts);
    /// Forgets the cues before a time, and more if there are too many.
    void trim(const EffectView& effect, const InstanceFrame& present, double time);

    void shiftOrigin(const glm::dvec3& offset);

    /// Gives 0 while the journal is empty.
    std::uint64_t lastSerial() const { return lastSerial_; }
    std::span<const Cue> cuesAfter(std::uint64_t serial) const;
    /// Gives the present frame as it was on the way to one of the cues.
    InstanceFrame frameLeadingTo(const Cue& cue, InstanceFrame present) const;
    /// Gives a root's spawner as it stood at the last forgotten cue, so that a replay numbers its births as before.
    const Spawner* spawnerAtStart(std::uint32_t salt) const;

private:
    void append(Cue cue);
    void thin();
    void forgetFirst(const EffectView& effect, const InstanceFrame& present, std::size_t count);

    Cue start_;  ///< This is the last cue that has been forgotten.
    std::vector<Cue> cues_;
    std::vector<std::pair<std::uint32_t, Spawner>> spawners_;
    std::uint64_t lastSerial_ = 0;
};

}  // namespace spindrift
