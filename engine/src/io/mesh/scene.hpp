#pragma once

#include <spindrift/asset.hpp>
#include <spindrift/result.hpp>

struct aiScene;

namespace spindrift::io {

/// Refuses a scene whose faces name vertices that it lacks. Assimp's own steps trust them.
Status checkScene(const aiScene& scene);

/// One mesh from all the nodes of a triangulated scene, with each distinct position once. The first colour seen at a
/// position stands.
Result<Mesh> flattenScene(const aiScene& scene);

}  // namespace spindrift::io
