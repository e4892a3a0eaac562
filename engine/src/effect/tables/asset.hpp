#pragma once

#include "effect/tables/builders.hpp"
#include "effect/text.hpp"

#include <spindrift/asset.hpp>

#include <algorithm>
#include <cmath>

namespace spindrift::schema {

template <class T>
inline constexpr std::array assetFields{field<&Asset<T>::file>("file", "A path, relative to the effect file.")};

template <class T, Rule<T> check>
void checkAsset(const Asset<T>& asset, Report& report) {
    if (asset.data) {
        check(*asset.data, report);
    } else {
        report.fail(asset.file.empty() ? "is required" : "the data of " + quote(asset.file) + " has not been loaded");
    }
}

/// `name` is the one under which spindrift::io keeps the decoder of a T.
template <class T, Rule<T> check>
constexpr Type assetType(std::string_view name) {
    Type type = basicType<Asset<T>, checkAsset<T, check>>(Kind::Asset, assetFields<T>);
    type.name = name;
    type.attach = [](void* object, const std::shared_ptr<const void>& data) {
        as<Asset<T>>(object).data = std::static_pointer_cast<const T>(data);
    };
    return type;
}

inline void checkImage(const Image& image, Report& report) {
    const std::string what = "an image of " + std::to_string(image.width) + " x " + std::to_string(image.height);
    if (image.width < 1 || image.height < 1) {
        report.fail(what + " has no pixels");
    } else if (image.width > limits::imageSide || image.height > limits::imageSide) {
        report.fail(what + " is past the limit of " + std::to_string(limits::imageSide) + " a side",
                    ErrorCode::LimitExceeded);
    } else if (const auto bytes = std::size_t{4} * image.width * image.height; image.rgba.size() != bytes) {
        report.fail(what + " needs " + std::to_string(bytes) + " bytes, not " + std::to_string(image.rgba.size()));
    }
}
template <>
inline constexpr Type typeOf<Asset<Image>> = assetType<Image, checkImage>("image");

inline void checkMesh(const Mesh& mesh, Report& report) {
    const std::size_t vertices = mesh.positions.size();
    const auto isWild = [](const glm::vec3& v) {
        return !(std::abs(v.x) + std::abs(v.y) + std::abs(v.z) <= limits::magnitude);
    };
    const auto isDangling = [&](const glm::uvec3& t) { return std::max({t.x, t.y, t.z}) >= vertices; };
    const auto fitsCorners = [&](std::size_t count) { return count == 0 || count == 3 * mesh.triangles.size(); };
    if (vertices == 0) {
        report.fail("the mesh has no vertices");
    } else if (std::max(vertices, mesh.triangles.size()) > limits::meshElements) {
        report.fail("the mesh is past the limit of " + std::to_string(limits::meshElements) + " vertices or triangles",
                    ErrorCode::LimitExceeded);
    } else if (std::any_of(mesh.positions.begin(), mesh.positions.end(), isWild)) {
        report.fail("the mesh has a vertex that is not finite, or is farther out than 1e9");
    } else if (std::any_of(mesh.triangles.begin(), mesh.triangles.end(), isDangling)) {
        report.fail("the mesh has a triangle that names a vertex past its " + std::to_string(vertices));
    } else if (!mesh.colors.empty() && mesh.colors.size() != vertices) {
        report.fail("the mesh needs a colour for each vertex, or none");
    } else if (!fitsCorners(mesh.cornerUvs.size()) || !fitsCorners(mesh.cornerNormals.size())) {
        report.fail("the mesh needs three UVs and three normals for each triangle, or none");
    }
}
template <>
inline constexpr Type typeOf<Asset<Mesh>> = assetType<Mesh, checkMesh>("mesh");

inline bool isTame(float value) {
    return std::abs(value) <= limits::magnitude;
}

inline bool isTame(const glm::vec3& value) {
    return isTame(value.x) && isTame(value.y) && isTame(value.z);
}

template <class T>
void checkSamples(const glm::dvec3& size, const std::vector<T>& values, Report& report) {
    const double cells = size.x * size.y * size.z;
    if (cells > limits::gridCells) {
        report.fail("the grid is past the limit of " + std::to_string(limits::gridCells) + " samples",
                    ErrorCode::LimitExceeded);
    } else if (cells == 0 || cells != static_cast<double>(values.size())) {
        report.fail("the grid has " + std::to_string(values.size()) + " samples, and its size needs " +
                    formatNumber(std::max(cells, 1.0)));
    } else if (!std::all_of(values.begin(), values.end(), [](const T& value) { return isTame(value); })) {
        report.fail("the grid has a sample that is not finite, or is larger than 1e9");
    }
}

template <class T>
void checkGrid(const Grid<T>& grid, Report& report) {
    checkSamples(grid.size, grid.values, report);
    const glm::vec3 sides = grid.max - grid.min;
    if (!isTame(grid.min) || !isTame(grid.max) || std::min({sides.x, sides.y, sides.z}) <= 0) {
        report.fail("the grid's greatest corner must lie beyond its least along every axis");
    }
}
template <>
inline constexpr Type typeOf<Asset<VectorField>> = assetType<VectorField, checkGrid>("vector field");
template <>
inline constexpr Type typeOf<Asset<DistanceGrid>> = assetType<DistanceGrid, checkGrid>("distance grid");

inline void checkHeightMap(const HeightMap& map, Report& report) {
    checkSamples({map.size, 1}, map.values, report);
}
template <>
inline constexpr Type typeOf<Asset<HeightMap>> = assetType<HeightMap, checkHeightMap>("height map");

inline void checkShaderCode(const ShaderCode& code, Report& report) {
    if (code.text.size() > limits::hookBytes) {
        report.fail("is past the limit of " + std::to_string(limits::hookBytes) + " bytes", ErrorCode::LimitExceeded);
    } else if (code.text.find('\0') != std::string::npos) {
        report.fail("is not UTF-8 text");
    }
}
template <>
inline constexpr Type typeOf<Asset<ShaderCode>> = assetType<ShaderCode, checkShaderCode>("shader");

}  // namespace spindrift::schema
