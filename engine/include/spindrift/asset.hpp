#pragma once

#include <glm/vec2.hpp>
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
    /// Each of these has three for each triangle, or none. An image's top left corner is at (0, 0).
    std::vector<glm::vec2> cornerUvs{};
    std::vector<glm::vec3> cornerNormals{};

    bool operator==(const Mesh&) const = default;
};

/// Samples at the points of a grid whose corners are `min` and `max`, with x changing fastest and z slowest.
template <class T>
struct Grid {
    glm::uvec3 size{0};
    glm::vec3 min{0};
    glm::vec3 max{1};
    std::vector<T> values{};

    bool operator==(const Grid&) const = default;
};

using VectorField = Grid<glm::vec3>;
using DistanceGrid = Grid<float>;  ///< To the nearest surface; negative inside.

/// Heights, usually from 0 to 1, in rows along x. The first row is at the least z.
struct HeightMap {
    glm::uvec2 size{0};
    std::vector<float> values{};

    bool operator==(const HeightMap&) const = default;
};

struct ShaderCode {
    std::string text{};

    bool operator==(const ShaderCode&) const = default;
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
