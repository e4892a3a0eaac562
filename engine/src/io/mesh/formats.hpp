#pragma once

#include "io/mesh/counts.hpp"

#include <spindrift/io.hpp>

#include <string_view>

/// These functions read the formats of mesh files. Each count function counts a file's elements without decoding them,
/// and may stop early once it is past a limit. A decode function takes only a file whose counts are within the limits.
namespace spindrift::io {

Result<MeshCounts> countObj(std::string_view text);
Result<Mesh> decodeObj(std::string_view text);

// PLY and STL have readers of their own. Assimp hangs on some damaged files of both and misreads some sound ones, and
// to guard against that takes a whole reader.
Result<MeshCounts> countPly(std::string_view bytes);
Result<Mesh> decodePly(std::string_view bytes);

Result<MeshCounts> countStl(std::string_view bytes);
Result<Mesh> decodeStl(std::string_view bytes);

/// These two take both .gltf and .glb files. The reader is given the names of buffers, relative to the file.
Result<MeshCounts> countGltf(std::string_view bytes);
Result<Mesh> decodeGltf(std::string_view bytes, const FileReader& reader);

}  // namespace spindrift::io
