#pragma once

#include "io/mesh/counts.hpp"

#include <spindrift/io.hpp>

#include <string>
#include <string_view>

/// These functions read the formats of mesh files. Each count function counts a file's elements and refuses what a
/// decoder would hang or crash on; it may stop early once it is past a limit. The other functions take only a file that
/// has passed that check.
namespace spindrift::io {

/// OBJ needs no library, so that every build can play the samples.
Result<MeshCounts> countObj(std::string_view text);
Result<Mesh> decodeObj(std::string_view text);

/// The others go through Assimp, if the build has it. The extension is in lower case: ply, stl, gltf or glb.
Result<MeshCounts> countImport(std::string_view bytes, const std::string& extension);
Result<Mesh> decodeImport(std::string_view bytes, const std::string& extension, const std::string& folder,
                          const FileReader& reader);

// Assimp trusts its input, so it is given only a file's geometry: a rewritten file of the same format, with just the
// parts that a Mesh needs.
Result<MeshCounts> countPly(std::string_view bytes);
std::string geometryOfPly(std::string_view bytes);

Result<MeshCounts> countStl(std::string_view bytes);
std::string geometryOfStl(std::string_view bytes);

/// These two take both .gltf and .glb files.
Result<MeshCounts> countGltf(std::string_view bytes);
std::string geometryOfGltf(std::string_view bytes);

}  // namespace spindrift::io
