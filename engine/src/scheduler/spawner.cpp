#include "scheduler/spawner.hpp"

#include "compiler/analysis/lifetime.hpp"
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

std::uint32_t thinned(std::uint32_t count, double share) {
    return std::max(static_cast<std::uint32_t>(std::round(count * share)), std::min(count, 1U));
}

Throttle Throttle::of(const EmitterView& root, const InstanceFrame& frame, bool isMoving) {
    Throttle throttle{frame.rateScale, isMoving ? glm::length(frame.velocityOf(root)) : 0, frame.stopped,
                      frame.birthShare};
    throttle.seed = glsl::Maths().keyOf(root.compiled.salt, frame.seed);
    const Schedule& spawn = root.values.spawn;
    const double rate = throttle.rateOf(spawn);
    if (frame.birthShare == 1 || rate == 0) return throttle;

    // A rate is not thinned below one particle at a time, unless it has more and is thinned to nothing.
    const double population = rate * std::min(longestLifetime(root, Placement{}), spawn.duration.value_or(never));
    if (population > 1)
        throttle.rateShare = frame.birthShare > 0 ? std::max<double>(frame.birthShare, 1 / population) : 0;
    return throttle;
}

double Throttle::rateOf(const Schedule& spawn) const {
    if (stopped) return 0;
    return rateShare * std::min(rateScale * (spawn.rate + spawn.perDistance * emitterSpeed), limits::birthsPerSecond);
}

/// Firings are paired, and the second of a pair has the extra births that the first left. So their sum up to any firing
/// has a closed form.
std::uint64_t Throttle::countOf(const Schedule& spawn, std::size_t index, std::uint64_t first,
                                std::uint64_t end) const {
    if (stopped) return 0;
    const Burst& burst = spawn.bursts[index];
    const auto extra = static_cast<std::uint32_t>(std::round(burst.extra * burstShare));
    const auto extraBefore = [&](std::uint64_t firing) {
        glsl::Maths maths;
        const glsl::uint key =
            maths.keyOf(maths.hash(seed + static_cast<glsl::uint>(index)), static_cast<glsl::uint>(firing / 2));
        return firing / 2 * extra + (firing % 2 == 1 ? maths.multiplyHigh(maths.hash(key), extra + 1) : 0);
    };
    return (end - first) * thinned(burst.count, burstShare) + extraBefore(end) - extraBefore(first);
}

std::uint64_t Spawner::takeSteadyBirths(const Schedule& spawn, double until) {
    earned_ += throttle.rateOf(spawn) * (runningTime(spawn, until) - runningTime(spawn, cursor_));
    // The end of a duration gets the same allowance: 0.29 s at 100 a second is 29 births, not 28.999...
    constexpr double roundingAllowance = 1e-9;
    const double whole = std::max(std::floor(earned_ + roundingAllowance), 0.0);
    earned_ -= whole;
    if (whole > 0) lastShare_ = throttle.rateShare;
    return static_cast<std::uint64_t>(whole);
}

void Spawner::runTo(const Schedule& spawn, double time, std::vector<BirthRun>& runs) {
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
        double event = std::min(end, nextChange(spawn, cursor_));
        for (const double firing : firings) event = std::min(event, firing);

        if (const double rate = throttle.rateOf(spawn) * rateFactorBetween(spawn, cursor_, event); rate > 0) {
            const double firstTime = cursor_ + (1 - earned_) / rate;
            append(takeSteadyBirths(spawn, event), firstTime, 1 / rate);
        }
        cursor_ = event;
        std::uint64_t atOnce = 0;
        for (std::size_t i = 0; i < firings.size(); ++i) {
            if (firings[i] != event) continue;
            const Burst& burst = spawn.bursts[i];
            const std::uint64_t fired = burst.extra > 0 ? firingsBy(spawn, burst, event) : 1;
            const std::uint64_t count = throttle.countOf(spawn, i, fired - 1, fired);
            const std::uint32_t most = burst.count + burst.extra;
            if (count > 0) lastShare_ = static_cast<double>(thinned(most, throttle.burstShare)) / most;
            atOnce += count;
            firings[i] = nextFiring(spawn.bursts[i]);
        }
        append(atOnce, event, 0);
    }
}

void Spawner::skipTo(const Schedule& spawn, double time) {
    const double end = std::max(justAfter(time), cursor_);
    born_ += takeSteadyBirths(spawn, end);
    for (std::size_t i = 0; i < spawn.bursts.size(); ++i) {
        const Burst& burst = spawn.bursts[i];
        born_ += throttle.countOf(spawn, i, firingsBy(spawn, burst, cursor_), firingsBy(spawn, burst, end));
    }
    cursor_ = end;
}

BirthRun Spawner::burst(const PendingBurst& request, double time) {
    const std::uint32_t count = thinned(request.count, throttle.burstShare);
    lastShare_ = static_cast<double>(count) / request.count;
    return {std::exchange(born_, born_ + count), count, time, 0, request.position};
}

}  // namespace spindrift
