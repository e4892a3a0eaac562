#pragma once

#include "effect/reach.hpp"
#include "schedule/family.hpp"

#include <algorithm>

namespace spindrift {

/// The least and the most ticks that a particle lives. They are whole numbers, or `never`.
struct LifeSpan {
    double shortest = 0;
    double longest = 0;

    struct Widest {
        LifeSpan operator()(const LifeSpan& a, const LifeSpan& b) const {
            return {std::min(a.shortest, b.shortest), std::max(a.longest, b.longest)};
        }
    };
};

LifeSpan lifeSpanOf(const Effect& effect, const Kin& kin, const Placement& placement);

/// When a pool needs slots for one of the root's particles, in ticks after that particle's birth.
struct Window {
    double opens = 0;    ///< The first birth in those slots,
    double closes = 0;   ///< and the last death.
    double lingers = 0;  ///< From the moment when the root's particle is displaced to the last death.
    LifeSpan life{};
};

Window rootWindow(const LifeSpan& life);
Window offspringWindow(const Window& parent, Trigger trigger, const LifeSpan& life);

}  // namespace spindrift
