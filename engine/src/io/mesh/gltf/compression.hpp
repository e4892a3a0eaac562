#pragma once

#include "io/mesh/gltf/document.hpp"

#include <functional>

// These two extensions need compiled libraries. Where those cannot be had, both functions refuse the file.
namespace spindrift::io::gltf {

/// Returns the bytes of a buffer view that has EXT_meshopt_compression.
std::string decodeMeshopt(const tinygltf::Value& meshopt, std::string_view packed);

/// A primitive that has KHR_draco_mesh_compression.
struct DracoMesh {
    std::size_t vertices = 0;
    std::vector<unsigned> corners;
    /// Returns the first components of every vertex's value of an attribute.
    std::function<std::vector<float>(int id, int components, const tinygltf::Accessor& accessor, bool isNormalized)>
        read;
};

DracoMesh decodeDraco(std::string_view packed);

}  // namespace spindrift::io::gltf
