#include "scheduler/birth_history.hpp"

#include <algorithm>

namespace spindrift {

void BirthHistory::append(const BirthRun& run) {
    if (head_ < runs_.size() && runs_.back().leadsTo(run)) {
        runs_.back().count += run.count;
    } else {
        runs_.push_back(run);
    }
    born_ = run.endId();
}

void BirthHistory::cancelFrom(std::uint64_t id) {
    while (head_ < runs_.size() && runs_.back().firstId >= id) runs_.pop_back();
    if (head_ < runs_.size()) runs_.back().count = id - runs_.back().firstId;
    born_ = id;
}

void BirthHistory::forget(std::uint64_t id) {
    born_ = std::max(born_, id);
    while (head_ < runs_.size() && runs_[head_].endId() <= id) ++head_;
    if (2 * head_ < runs_.size()) return;
    runs_.erase(runs_.begin(), runs_.begin() + static_cast<std::ptrdiff_t>(head_));
    head_ = 0;
}

std::span<const BirthRun> BirthHistory::runsFrom(std::uint64_t id) const {
    const auto first = std::partition_point(runs_.begin() + static_cast<std::ptrdiff_t>(head_), runs_.end(),
                                            [id](const BirthRun& run) { return run.endId() <= id; });
    return std::span(runs_).subspan(first - runs_.begin());
}

std::uint64_t BirthHistory::bornBy(Ticks tick) const {
    const double time = endOfTick(tick);
    const auto unfinished =
        std::partition_point(runs_.begin() + static_cast<std::ptrdiff_t>(head_), runs_.end(),
                             [&](const BirthRun& run) { return run.timeOf(run.count - 1) <= time; });
    if (unfinished == runs_.end()) return born_;
    if (time < unfinished->firstTime) return unfinished->firstId;
    const auto due = static_cast<std::uint64_t>((time - unfinished->firstTime) / unfinished->period) + 1;
    return unfinished->firstId + std::min(due, unfinished->count);
}

}  // namespace spindrift
