#pragma once

#include "compiler/analysis/support.hpp"

namespace spindrift {

/// What forces, colliders and hooks can add to a free flight, in any direction.
struct BoundsPadding {
    float acceleration = 0;
    float speed = 0;     ///< A moving collider can add this much.
    float distance = 0;  ///< A particle can be put this far from its birthplace, with no time passing.
};

BoundsPadding paddingFor(const EmitterView& emitter, const Placement& placement, const Bounds& birthplaces);

}  // namespace spindrift
