#pragma once

#include "scheduler/birth_run.hpp"
#include "scheduler/clock.hpp"

#include <span>
#include <vector>

namespace spindrift {

/// Remembers when the recent births happened, which tells the CPU which records have expired without reading one. A
/// steady rate is a single run, however long it lasts.
class BirthHistory {
public:
    void append(const BirthRun& run);
    /// Takes back the births from this id on, none of which may have been forgotten.
    void cancelFrom(std::uint64_t id);
    /// Forgets the births below this id, and takes them to be long past.
    void forget(std::uint64_t id);
    std::uint64_t born() const { return born_; }

    /// Counts the births up to and including this tick.
    std::uint64_t bornBy(Ticks tick) const;
    /// Gives the runs that hold this id and later ones.
    std::span<const BirthRun> runsFrom(std::uint64_t id) const;

private:
    std::vector<BirthRun> runs_;
    std::size_t head_ = 0;  ///< The runs before this one are forgotten.
    std::uint64_t born_ = 0;
};

}  // namespace spindrift
