#pragma once

#include "compiler/analysis/support.hpp"

namespace spindrift {

/// Whether every particle is sure to stop rising, at a time that a closed form gives. For that the flight must be free,
/// with no velocity inherited and a drag that is constant over a life. And for every drag in its range, gravity and
/// wind together must act downward, and along the orbit's axis if there is one.
bool apexIsBounded(const EmitterView& emitter, const Placement& placement);

/// What Birth::delay comes to over a whole shape, in seconds.
struct Wait {
    float shift = 0;  ///< This is added to every wait, so that a wipe starts at once.
    double longest = 0;
};

Wait waitOf(const EmitterView& emitter, const glm::vec2& stageSize);

/// No particle waits and lives for longer than this many seconds in all. It is `never` for immortals.
double longestLifetime(const EmitterView& emitter, const Placement& placement);

/// Every particle lives at least this many seconds.
double shortestLifetime(const EmitterView& emitter, const Placement& placement);

}  // namespace spindrift
