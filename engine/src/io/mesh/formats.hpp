#pragma once

#include "io/mesh/tally.hpp"

#include <string>
#include <string_view>

/// What stands between a mesh file and Assimp, which trusts its input.
///
/// A tally refuses what Assimp would hang or crash on, and may stop early once it is past a limit. A geometry function
/// takes a file that has passed, and gives one of the same format with only the parts that a Mesh needs.
namespace spindrift::io {

Result<MeshTally> tallyObj(std::string_view text);
std::string geometryOfObj(std::string_view text);

Result<MeshTally> tallyPly(std::string_view bytes);
std::string geometryOfPly(std::string_view bytes);

Result<MeshTally> tallyStl(std::string_view bytes);
std::string geometryOfStl(std::string_view bytes);

/// For both .gltf and .glb.
Result<MeshTally> tallyGltf(std::string_view bytes);
std::string geometryOfGltf(std::string_view bytes);

}  // namespace spindrift::io
