// Emscripten has no compiled libraries. So this file compiles tinygltf from its header, and refuses compressed data.
#include "io/mesh/gltf/compression.hpp"

#include <fstream>  // tinygltf forgets this when it is told to use no file system.

#define TINYGLTF_IMPLEMENTATION
#include <tiny_gltf.h>

namespace spindrift::io::gltf {

std::string decodeMeshopt(const tinygltf::Value& /*meshopt*/, std::string_view /*packed*/) {
    throw Refusal{{leftOutOfBuild("a glTF file with meshopt compression", "SPINDRIFT_WITH_GLTF")}};
}

DracoMesh decodeDraco(std::string_view /*packed*/) {
    throw Refusal{{leftOutOfBuild("a glTF file with Draco compression", "SPINDRIFT_WITH_GLTF")}};
}

}  // namespace spindrift::io::gltf
