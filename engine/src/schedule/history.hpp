#pragma once

#include "schedule/clock.hpp"
#include "schedule/run.hpp"

#include <vector>

namespace spindrift {

/// When the recent births happened, which tells the CPU which records have expired without reading one. A steady rate
/// is a single run, however long it lasts.
class History {
public:
    void append(const Run& run);
    /// Forgets the births below this id, and takes them to be long past.
    void forget(std::uint64_t id);
    /// The number of births up to and including this tick.
    std::uint64_t bornBy(Ticks tick) const;

private:
    std::vector<Run> runs_;
    std::size_t head_ = 0;  ///< The runs before it are forgotten.
    std::uint64_t born_ = 0;
};

}  // namespace spindrift
