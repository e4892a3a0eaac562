#pragma once

#include <spindrift/asset.hpp>

namespace spindrift::samples {

/// Draws a mesh or a point cloud on the CPU, from above and to one side, so that it fills a clear square.
Image drawMesh(const Mesh& mesh, int side);

}  // namespace spindrift::samples
