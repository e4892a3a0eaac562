// Emscripten has no compiled libraries. So this file compiles tinygltf from its header, and refuses compressed data.
// The refusals are weak symbols, which give way to a program's own decoders.
#include "io/mesh/gltf/compression.hpp"

#include <fstream>  // tinygltf forgets this when it is told to use no file system.

#define TINYGLTF_IMPLEMENTATION
#include <tiny_gltf.h>

namespace spindrift::io::gltf {

[[gnu::weak]] bool decodeMeshopt(const MeshoptCoding& /*coding*/, std::string_view /*packed*/, std::string& /*bytes*/) {
    throw Refusal{{leftOutOfBuild("a glTF file with meshopt compression", "SPINDRIFT_WITH_GLTF")}};
}

[[gnu::weak]] DracoMesh decodeDraco(std::string_view /*packed*/) {
    throw Refusal{{leftOutOfBuild("a glTF file with Draco compression", "SPINDRIFT_WITH_GLTF")}};
}

}  // namespace spindrift::io::gltf
