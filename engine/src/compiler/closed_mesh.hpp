#pragma once

#include <spindrift/asset.hpp>

namespace spindrift {

/// Gives 1 for a closed mesh whose triangles run anticlockwise as seen from outside, -1 for one whose triangles run the
/// other way, and 0 for a mesh that is open.
float windingOf(const Mesh& mesh);

}  // namespace spindrift
