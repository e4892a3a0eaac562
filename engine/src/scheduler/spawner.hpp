#pragma once

#include "scheduler/birth_run.hpp"
#include "scheduler/instance_frame.hpp"

#include <spindrift/spawn.hpp>

#include <vector>

namespace spindrift {

/// Gives a share of a number of births, which is never none of some.
std::uint32_t thinned(std::uint32_t count, double share);

/// What an instance makes of its schedule for the time being.
struct Throttle {
    double rateScale = 1;
    double emitterSpeed = 0;  ///< It is in units a second.
    bool stopped = false;
    double burstShare = 1;
    double rateShare = 1;
    std::uint32_t seed = 0;

    /// Gives the throttle of a frame, before its move has started or after.
    static Throttle of(const EmitterView& root, const InstanceFrame& frame, bool isMoving);

    double rateOf(const Schedule& spawn) const;
    /// Counts the births of one of a schedule's bursts, in its firings from `first` up to `end`.
    std::uint64_t countOf(const Schedule& spawn, std::size_t index, std::uint64_t first, std::uint64_t end) const;
};

/// Walks a Spawn through time and numbers its births in the order in which they happen. The Spawn may differ from call
/// to call: all that carries over is the part of a birth that the rate has earned.
class Spawner {
public:
    Throttle throttle;

    /// Appends the births up to and including this time.
    void runTo(const Schedule& spawn, double time, std::vector<BirthRun>& runs);
    /// Numbers those births without listing them, in a time that does not depend on how many there are.
    void skipTo(const Schedule& spawn, double time);
    /// Numbers births on demand.
    BirthRun burst(const PendingBurst& request, double time);
    /// Takes back the births from this id on, so that later ones get their ids. Their time stays spent.
    void cancelFrom(std::uint64_t id) { born_ = id; }

    std::uint64_t born() const { return born_; }
    double time() const { return cursor_; }

    /// Gives the share to which the latest births were thinned.
    double lastShare() const { return lastShare_; }

private:
    std::uint64_t takeSteadyBirths(const Schedule& spawn, double until);

    double cursor_ = -1;  ///< It starts before 0, so that a burst at 0 is still due.
    double earned_ = 0;
    std::uint64_t born_ = 0;
    double lastShare_ = 1;
};

}  // namespace spindrift
