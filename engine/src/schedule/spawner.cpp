#include "schedule/spawner.hpp"

#include "schedule/timetable.hpp"

#include <spindrift/limits.hpp>

#include <algorithm>
#include <utility>

namespace spindrift {
namespace {

/// An event that is due at the very end of a step falls within it, whichever way the sum of the steps rounded.
double justAfter(double time) {
    return time * (1 + 1e-14) + 1e-12;
}

}  // namespace

double Throttle::rateOf(const Spawn& spawn) const {
    return stopped ? 0 : std::min(rateScale * (spawn.rate + spawn.perDistance * emitterSpeed), limits::birthsPerSecond);
}

std::uint64_t Spawner::takeSteadyBirths(const Spawn& spawn, double until) {
    earned_ += throttle.rateOf(spawn) * (runningTime(spawn, until) - runningTime(spawn, cursor_));
    // The same allowance for the end of a duration: 0.29 s at 100 a second is 29 births, not 28.999...
    const double whole = std::max(std::floor(earned_ + 1e-9), 0.0);
    earned_ -= whole;
    return static_cast<std::uint64_t>(whole);
}

void Spawner::runTo(const Spawn& spawn, double time, std::vector<Run>& runs) {
    const auto append = [&](std::uint64_t count, double firstTime, double period) {
        if (count > 0) runs.push_back({std::exchange(born_, born_ + count), count, firstTime, period});
    };
    const auto nextFiring = [&](const Burst& burst) {
        return firingTime(spawn, burst, firingsBy(spawn, burst, cursor_));
    };

    for (const double end = justAfter(time); cursor_ < end;) {
        double event = std::min(end, nextStart(spawn, cursor_));
        for (const Burst& burst : spawn.bursts) event = std::min(event, nextFiring(burst));

        if (const double rate = throttle.rateOf(spawn); rate > 0) {
            const double firstTime = cursor_ + (1 - earned_) / rate;
            append(takeSteadyBirths(spawn, event), firstTime, 1 / rate);
        }
        std::uint64_t atOnce = 0;
        for (const Burst& burst : spawn.bursts) atOnce += nextFiring(burst) == event ? throttle.countOf(burst) : 0;
        append(atOnce, event, 0);
        cursor_ = event;
    }
}

void Spawner::skipTo(const Spawn& spawn, double time) {
    const double end = std::max(justAfter(time), cursor_);
    born_ += takeSteadyBirths(spawn, end);
    for (const Burst& burst : spawn.bursts) {
        born_ += throttle.countOf(burst) * (firingsBy(spawn, burst, end) - firingsBy(spawn, burst, cursor_));
    }
    cursor_ = end;
}

Run Spawner::burst(const BurstRequest& request, double time) {
    return {std::exchange(born_, born_ + request.count), request.count, time, 0, request.position};
}

bool Spawner::spawnsAgain(const Spawn& spawn) const {
    return spawnsAfter(spawn, cursor_);
}

}  // namespace spindrift
