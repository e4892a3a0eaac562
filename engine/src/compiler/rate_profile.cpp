#include "compiler/rate_profile.hpp"

#include "compiler/emitter_values.hpp"

#include <algorithm>

namespace spindrift {

void RateProfile::add(double start, double factor) {
    if (isLevel() || stairs_.back().factor != factor) stairs_.push_back({start, factor, integralTo(start)});
}

const RateProfile::Stair& RateProfile::stairAt(double time) const {
    return *(std::partition_point(stairs_.begin() + 1, stairs_.end(),
                                  [time](const Stair& stair) { return stair.start <= time; }) -
             1);
}

double RateProfile::factorAt(double time) const {
    return isLevel() ? 1 : stairAt(time).factor;
}

double RateProfile::integralTo(double time) const {
    if (isLevel()) return time;
    const Stair& stair = stairAt(time);
    return stair.integralBefore + stair.factor * (time - stair.start);
}

double RateProfile::nextEdge(double origin, double time) const {
    const auto next = std::partition_point(stairs_.begin(), stairs_.end(),
                                           [&](const Stair& stair) { return origin + stair.start <= time; });
    return next != stairs_.end() ? origin + next->start : never;
}

double RateProfile::end() const {
    return !isLevel() && stairs_.back().factor == 0 ? stairs_.back().start : never;
}

}  // namespace spindrift
