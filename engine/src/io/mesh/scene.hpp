#pragma once

#include <spindrift/asset.hpp>
#include <spindrift/result.hpp>

struct aiScene;

namespace spindrift::io {

/// Refuses a scene whose faces name vertices that it lacks, because Assimp's post-processing does not check them.
Status checkScene(const aiScene& scene);

/// Merges all the nodes of a triangulated scene into one mesh, and welds its vertices.
Result<Mesh> flattenScene(const aiScene& scene);

}  // namespace spindrift::io
