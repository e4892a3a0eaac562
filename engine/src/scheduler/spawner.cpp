#include "scheduler/spawner.hpp"

#include "scheduler/timetable.hpp"

#include <spindrift/limits.hpp>

#include <algorithm>
#include <array>
#include <span>
#include <utility>

namespace spindrift {
namespace {

/// An event that is due at the very end of a step falls within it, whichever way the sum of the steps rounded.
double justAfter(double time) {
    constexpr double relativeRounding = 1e-14;
    constexpr double absoluteRounding = 1e-12;
    return time * (1 + relativeRounding) + absoluteRounding;
}

}  // namespace

double Throttle::rateOf(const Spawn& spawn) const {
    return stopped ? 0 : std::min(rateScale * (spawn.rate + spawn.perDistance * emitterSpeed), limits::birthsPerSecond);
}

std::uint64_t Spawner::takeSteadyBirths(const Spawn& spawn, double until) {
    earned_ += throttle.rateOf(spawn) * (runningTime(spawn, until) - runningTime(spawn, cursor_));
    // The end of a duration gets the same allowance: 0.29 s at 100 a second is 29 births, not 28.999...
    constexpr double roundingAllowance = 1e-9;
    const double whole = std::max(std::floor(earned_ + roundingAllowance), 0.0);
    earned_ -= whole;
    return static_cast<std::uint64_t>(whole);
}

void Spawner::runTo(const Spawn& spawn, double time, std::vector<BirthRun>& runs) {
    const auto append = [&](std::uint64_t count, double firstTime, double period) {
        if (count > 0) runs.push_back({std::exchange(born_, born_ + count), count, firstTime, period});
    };
    const auto nextFiring = [&](const Burst& burst) {
        return firingTime(spawn, burst, firingsBy(spawn, burst, cursor_));
    };

    // A firing is worked out again only when it has passed, as a thousand bursts may each fire every millisecond.
    std::array<double, limits::bursts> storage;
    const std::span firings(storage.data(), spawn.bursts.size());
    std::transform(spawn.bursts.begin(), spawn.bursts.end(), firings.begin(), nextFiring);

    for (const double end = justAfter(time); cursor_ < end;) {
        double event = std::min(end, nextStart(spawn, cursor_));
        for (const double firing : firings) event = std::min(event, firing);

        if (const double rate = throttle.rateOf(spawn); rate > 0) {
            const double firstTime = cursor_ + (1 - earned_) / rate;
            append(takeSteadyBirths(spawn, event), firstTime, 1 / rate);
        }
        cursor_ = event;
        std::uint64_t atOnce = 0;
        for (std::size_t i = 0; i < firings.size(); ++i) {
            if (firings[i] != event) continue;
            atOnce += throttle.countOf(spawn.bursts[i]);
            firings[i] = nextFiring(spawn.bursts[i]);
        }
        append(atOnce, event, 0);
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

BirthRun Spawner::burst(const PendingBurst& request, double time) {
    return {std::exchange(born_, born_ + request.count), request.count, time, 0, request.position};
}

}  // namespace spindrift
