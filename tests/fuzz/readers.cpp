// The libFuzzer targets. --reader=NAME picks one, and seeds/NAME has inputs to start from.
#include "io/probe.hpp"

#include <spindrift/io.hpp>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <map>

namespace spindrift::fuzz {
namespace {

void require(bool holds, const char* promise) {
    if (holds) return;
    std::cerr << "Broken promise: " << promise << '\n';
    std::abort();
}

/// A few bytes may rightly decode to hundreds of megabytes, which would only slow the search.
bool isSmall(const Result<std::size_t>& decodedBytes) {
    return !decodedBytes || *decodedBytes < 1U << 18U;
}

/// Stands in for any file that an input names.
Result<std::string> anyFile(const std::string& name) {
    if (name.ends_with(".obj")) return std::string("v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    if (name.ends_with(".png")) return std::string("\0\0\3\0\0\0\0\0\0\0\0\0\1\0\1\0\x08\0\xff", 19);  // A white TGA.
    return std::string("2 2 2  0 0 0  1  1 2 3 4 5 6 7 8");
}

void readEffect(std::string_view bytes) {
    const Result<Effect> effect = io::parseEffect(bytes, "", anyFile);
    if (!effect) return;
    const Result<Effect> again = io::parseEffect(io::toJson(*effect), "", anyFile);
    require(again && *again == *effect, "an effect that is written and read again is the same");
}

void readDesigner(std::string_view bytes) {
    const Result<io::Import> import = io::parseParticleDesigner(bytes, "", anyFile);
    require(!import || validate(import->effect), "an imported effect is valid");
}

void readImage(std::string_view bytes) {
    const Result<std::size_t> promised = io::probeImage(bytes);
    if (!isSmall(promised)) return;
    const Result<Image> image = io::decodeImage(bytes);
    require(!image || image->rgba.size() == *promised, "an image is as large as its probe said");
    const Result<HeightMap> map = io::decodeHeightMap(bytes);
    require(!map || map->values.size() * sizeof(float) == *promised, "a height map is as large as its probe said");
}

void readGrid(std::string_view bytes) {
    const auto isWhole = [](const auto& grid) {
        return !grid || grid->values.size() == std::size_t{grid->size.x} * grid->size.y * grid->size.z;
    };
    require(isWhole(io::decodeVectorField(bytes)) && isWhole(io::decodeDistanceGrid(bytes)), "a grid has every sample");
}

void readMesh(std::string_view bytes) {
    for (const char* name : {"a.obj", "a.ply", "a.stl", bytes.starts_with("glTF") ? "a.glb" : "a.gltf"}) {
        if (!isSmall(io::probeMesh(bytes, name))) continue;
        const Result<Mesh> mesh = io::decodeMesh(bytes, name, anyFile);
        if (!mesh) continue;
        for (const glm::uvec3& corners : mesh->triangles) {
            require(std::max({corners.x, corners.y, corners.z}) < mesh->positions.size(), "a triangle has vertices");
        }
    }
}

using Target = void (*)(std::string_view bytes);
Target target = nullptr;

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerInitialize(const int* count, char*** arguments) {
    const std::map<std::string, Target> targets{{"--reader=designer", readDesigner},
                                                {"--reader=effect", readEffect},
                                                {"--reader=grid", readGrid},
                                                {"--reader=image", readImage},
                                                {"--reader=mesh", readMesh}};
    for (int i = 1; i < *count; ++i) {
        if (const auto found = targets.find((*arguments)[i]); found != targets.end()) target = found->second;
    }
    require(target != nullptr, "--reader= names a folder of tests/fuzz/seeds");
    return 0;
}

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    target({reinterpret_cast<const char*>(data), size});
    return 0;
}

}  // namespace spindrift::fuzz
