#pragma once

#include "io/mesh/gltf/accessors.hpp"
#include "io/mesh/welder.hpp"

namespace spindrift::io::gltf {

/// Counts a primitive from its accessors alone. One without positions has nothing to show, and counts as empty.
MeshCounts countPrimitive(const tinygltf::Model& model, const tinygltf::Primitive& primitive);

/// Returns the vertices, not yet welded and with linear colours, and the triangles of a primitive that has been
/// counted.
MeshPiece readPrimitive(const tinygltf::Model& model, const tinygltf::Primitive& primitive, Accessors& accessors);

/// Returns null if the primitive lacks the attribute.
const tinygltf::Accessor* attributeOf(const tinygltf::Model& model, const tinygltf::Primitive& primitive,
                                      const std::string& name);

}  // namespace spindrift::io::gltf
