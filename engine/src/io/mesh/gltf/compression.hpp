#pragma once

#include "io/mesh/gltf/document.hpp"

#include <functional>

// These two extensions need compiled libraries. Emscripten has none, so there the functions refuse the file, unless the
// program defines them itself.
namespace spindrift::io::gltf {

/// KHR_meshopt_compression adds a codec and a filter to the EXT extension. The decoder that the web's package brings
/// has them, and the meshoptimizer of a native build may be too old.
#ifdef __EMSCRIPTEN__
constexpr bool readsKhrMeshopt = true;
#else
constexpr bool readsKhrMeshopt = false;
#endif

/// The members have the names and the values of the extension's, and suit each other.
struct MeshoptCoding {
    std::string mode;
    std::string filter;
    std::size_t count = 0;
    std::size_t byteStride = 0;
};

/// Fills `bytes`, which has room for every element, with a buffer view's data. Returns false if that is damaged.
bool decodeMeshopt(const MeshoptCoding& coding, std::string_view packed, std::string& bytes);

struct DracoAttribute {
    std::vector<float> values;
    /// Draco scales the integers that it knows to be normalised. This tells that the values are other integers.
    bool isUnscaled = false;
};

/// A primitive that has KHR_draco_mesh_compression.
struct DracoMesh {
    std::size_t vertices = 0;
    std::vector<unsigned> corners;
    /// Returns the first components of every vertex's value of an attribute.
    std::function<DracoAttribute(int id, int components)> read;
};

DracoMesh decodeDraco(std::string_view packed);

}  // namespace spindrift::io::gltf
