#pragma once

#include <glm/vec3.hpp>

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace spindrift {

/// sRGB with straight alpha, four bytes a pixel, top row first.
struct Image {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> rgba{};

    bool operator==(const Image&) const = default;
};

/// A triangle mesh or, with no triangles, a point cloud.
struct Mesh {
    std::vector<glm::vec3> positions{};
    std::vector<glm::uvec3> triangles{};  ///< Counter-clockwise seen from outside.
    std::vector<glm::vec3> colors{};      ///< sRGB: one for each position, or none.

    bool operator==(const Mesh&) const = default;
};

/// Bulk data that an effect file names. The engine reads only `data`, which spindrift::io or the host fills in.
template <class T>
struct Asset {
    std::string file{};  ///< As the effect file has it: relative to that file.
    std::shared_ptr<const T> data{};

    bool operator==(const Asset& other) const {
        return file == other.file && (data == other.data || (data && other.data && *data == *other.data));
    }
};

}  // namespace spindrift
