#pragma once

#include <spindrift/asset.hpp>
#include <spindrift/geometry.hpp>

namespace spindrift {

/// Gives a built-in mesh, with its UVs and normals.
Mesh meshOf(const Primitive& primitive);

}  // namespace spindrift
