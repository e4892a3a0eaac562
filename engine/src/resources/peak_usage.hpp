#pragma once

#include "scheduler/recent.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

namespace spindrift {

/// Decides when a buffer should shrink. Memory comes back two to three seconds after a spike, and an effect that
/// repeats more often than that keeps its buffers.
class PeakUsage {
public:
    void note(std::size_t texels) { current_ = std::max(current_, texels); }
    /// Ends an update, at this many seconds on the engine's clock.
    void endUpdate(double now) { recent_.note(std::exchange(current_, 0), now, windowSeconds); }

    bool isOversized(std::size_t capacity) const { return capacity > 2 * recent_.value() + negligibleTexels; }
    std::size_t fittingCapacity() const { return recent_.value() + recent_.value() / 4; }

private:
    struct Greatest {
        std::size_t operator()(std::size_t a, std::size_t b) const { return std::max(a, b); }
    };
    static constexpr double windowSeconds = 1.5;
    static constexpr std::size_t negligibleTexels = 4096;

    std::size_t current_ = 0;
    Recent<std::size_t, Greatest> recent_;
};

}  // namespace spindrift
