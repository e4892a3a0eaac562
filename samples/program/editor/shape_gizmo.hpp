#pragma once

#include "program/editor/gizmos.hpp"

namespace spindrift::samples {

/// Returns the gizmo of an emitter's position, shape and aim.
Gizmo shapeGizmo(Birth& birth, const GizmoScale& scale);

}  // namespace spindrift::samples
