#pragma once

#include <glm/vec3.hpp>

#include <span>
#include <vector>

// Both functions return triangles of corner numbers, which are places in the list that they were given, so that the
// caller can look up each corner's UV and normal as well as its vertex.
namespace spindrift::io {

/// Cuts a polygon of n indices into `positions` into n - 2 triangles of the same winding, by clipping ears. If it is
/// simple and roughly flat, they cover it exactly.
std::vector<glm::uvec3> triangulate(std::span<const unsigned> polygon, std::span<const glm::vec3> positions);

/// Returns the triangles of a strip, all with the winding of the first. Those that repeat an index only join one run to
/// the next, and are left out.
std::vector<glm::uvec3> unstrip(std::span<const unsigned> strip);

}  // namespace spindrift::io
