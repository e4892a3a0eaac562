#pragma once

#include "io/mesh/tally.hpp"

#include <spindrift/io.hpp>

#include <string>
#include <string_view>

/// The formats of mesh files. A tally counts a file and refuses what a decoder would hang or crash on. It may stop
/// early once it is past a limit. The other functions take a file that has passed.
namespace spindrift::io {

/// OBJ needs no library, so that every build can play the samples.
Result<MeshTally> tallyObj(std::string_view text);
Result<Mesh> decodeObj(std::string_view text);

/// The others go through Assimp, if the build has it. The extension is in lower case: ply, stl, gltf or glb.
Result<MeshTally> tallyImport(std::string_view bytes, const std::string& extension);
Result<Mesh> decodeImport(std::string_view bytes, const std::string& extension, const std::string& folder,
                          const FileReader& reader);

// Assimp trusts its input, so it gets a file's geometry: the same format, with only the parts that a Mesh needs.
Result<MeshTally> tallyPly(std::string_view bytes);
std::string geometryOfPly(std::string_view bytes);

Result<MeshTally> tallyStl(std::string_view bytes);
std::string geometryOfStl(std::string_view bytes);

/// For both .gltf and .glb.
Result<MeshTally> tallyGltf(std::string_view bytes);
std::string geometryOfGltf(std::string_view bytes);

}  // namespace spindrift::io
