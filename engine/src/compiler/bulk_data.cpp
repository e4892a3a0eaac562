#include "compiler/bulk_data.hpp"

#include "compiler/alias_table.hpp"
#include "effect/image_shape.hpp"

#include <algorithm>
#include <numeric>

namespace spindrift {
namespace {

using glsl::Texel;

constexpr float degreesPerTurn = 360;
/// A pixel takes four times its own memory as a vertex. Of an image with more opaque pixels, about this many are drawn.
constexpr std::size_t mostPixelsOfShape = 1U << 22U;

std::uint32_t nextTexel(const EmitterBuilder& out) {
    return static_cast<std::uint32_t>(out.emitter.bulkData.size());
}

Texel vertexOf(const glm::vec3& position, const glm::vec3& color) {
    return {glm::floatBitsToUint(position), glsl::Maths().packColor(color)};
}

/// This is Fisher and Yates's shuffle with the kernel's hash, since std::shuffle differs between standard libraries.
template <class T>
void shuffle(std::span<T> items) {
    glsl::Maths maths;
    for (std::uint32_t i = 1; i < items.size(); ++i)
        std::swap(items[i], items[maths.multiplyHigh(maths.hash(i), i + 1)]);
}

std::vector<double> areasOf(const Mesh& mesh) {
    std::vector<double> areas;
    areas.reserve(mesh.triangles.size());
    for (const glm::uvec3& triangle : mesh.triangles) {
        const auto corner = [&](int i) { return glm::dvec3(mesh.positions[triangle[i]]); };
        areas.push_back(glm::length(glm::cross(corner(1) - corner(0), corner(2) - corner(0))));
    }
    return areas;
}

/// Appends numbers four to a texel.
GridDescriptor addNumbers(EmitterBuilder& out, GridDescriptor grid, const std::vector<float>& numbers) {
    grid.firstSample = nextTexel(out);
    for (const float number : numbers) grid.largest = std::max(grid.largest, std::abs(number));
    if (out.detail == Detail::BoundsOnly) return grid;
    std::vector<Texel>& data = out.emitter.bulkData;
    data.resize(data.size() + (numbers.size() + 3) / 4, Texel(0));
    std::memcpy(static_cast<void*>(&data[grid.firstSample]), numbers.data(), numbers.size() * sizeof(float));
    return grid;
}

}  // namespace

Source addBulkData(EmitterBuilder& out, const MeshShape& shape) {
    const Mesh& mesh = *shape.file.data;
    const bool isColored = shape.colors && !mesh.colors.empty();
    out.features.isTinted |= isColored;

    Bounds box{mesh.positions.front(), mesh.positions.front()};
    for (const glm::vec3& position : mesh.positions) box = {glm::min(box.min, position), glm::max(box.max, position)};
    const glm::vec3 sides = box.max - box.min;
    const float longest = std::max({sides.x, sides.y, sides.z});
    const float scale = shape.size && longest > 0 ? *shape.size / longest : 1;
    const glm::vec3 shift = shape.size ? shape.offset - scale * 0.5F * (box.min + box.max) : shape.offset;
    Source source{{nextTexel(out), 0}, 0, 0, scale * box.min + shift, scale * box.max + shift, {}};
    source.isSurface = shape.part == MeshPart::Surface && !mesh.triangles.empty() ? 1 : 0;
    if (out.detail == Detail::BoundsOnly) return source;

    std::vector<Texel>& data = out.emitter.bulkData;
    if (shape.animated) out.emitter.animatedShape = {mesh.positions.size(), scale, shift};
    const auto addVertex = [&](std::uint32_t i) {
        if (shape.animated) out.emitter.animatedShape->vertexAtTexel.emplace_back(i, nextTexel(out));
        data.push_back(vertexOf(scale * mesh.positions[i] + shift, isColored ? mesh.colors[i] : glm::vec3(1)));
    };
    std::vector<double> areas = shape.part == MeshPart::Surface ? areasOf(mesh) : std::vector<double>();
    if (std::none_of(areas.begin(), areas.end(), [](double area) { return area > 0; })) {
        std::vector<std::uint32_t> order(mesh.positions.size());
        std::iota(order.begin(), order.end(), 0);
        shuffle(std::span(order));
        std::for_each(order.begin(), order.end(), addVertex);
        source.isSurface = 0;
        source.table.entries = static_cast<glsl::uint>(order.size());
        return source;
    }

    const std::vector<Odds> odds = aliasTable(std::move(areas));
    for (std::size_t i = 0; i < odds.size(); ++i) {
        data.emplace_back(glm::floatBitsToUint(odds[i].keep), odds[i].alias, 0, 0);
        for (int corner = 0; corner < 3; ++corner) addVertex(mesh.triangles[i][corner]);
    }
    source.table.entries = static_cast<glsl::uint>(odds.size());
    return source;
}

Source addBulkData(EmitterBuilder& out, const ImageShape& shape) {
    const Image& image = *shape.file.data;
    out.features.isTinted |= shape.colors;
    const float pixelWidth = shape.size / static_cast<float>(std::max(image.width, image.height));
    const glm::vec3 half = 0.5F * pixelWidth * glm::vec3(image.width, image.height, 0);
    Source source{{nextTexel(out), 0}, 0, pixelWidth, shape.offset - half, shape.offset + half, {}};
    if (out.detail == Detail::BoundsOnly) return source;

    const glm::vec2 middle = 0.5F * glm::vec2(image.width - 1, image.height - 1);
    const auto pixels = static_cast<glsl::uint>(image.rgba.size() / 4);
    std::size_t opaque = 0;
    for (glsl::uint pixel = 0; pixel < pixels; ++pixel) opaque += isOpaque(shape, pixel) ? 1 : 0;
    const auto share = static_cast<float>(mostPixelsOfShape) / static_cast<float>(opaque);
    for (glsl::uint pixel = 0; pixel < pixels; ++pixel) {
        if (!isOpaque(shape, pixel) || glsl::Maths().random(pixel, 0) >= share) continue;
        const glm::vec2 at = glm::vec2(pixel % image.width, pixel / image.width) - middle;
        const std::uint8_t* rgb = &image.rgba[4 * pixel];
        const glm::vec3 color = shape.colors ? glm::vec3(rgb[0], rgb[1], rgb[2]) / 255.0F : glm::vec3(1);
        out.emitter.bulkData.push_back(vertexOf(pixelWidth * glm::vec3(at.x, -at.y, 0) + shape.offset, color));
    }
    source.table.entries = nextTexel(out) - source.table.first;
    shuffle(std::span(out.emitter.bulkData).subspan(source.table.first));
    return source;
}

glsl::Polyline addBulkData(EmitterBuilder& out, const PathShape& shape) {
    return addPolyline(out, evenPathThrough(shape.points, shape.smooth, shape.closed));
}

glsl::Polyline addPolyline(EmitterBuilder& out, const EvenPath& path) {
    glsl::Polyline line{nextTexel(out), static_cast<glsl::uint>(path.points.size()), path.points[0], path.points[0]};
    for (const glm::vec3& point : path.points) {
        line.least = glm::min(line.least, point);
        line.greatest = glm::max(line.greatest, point);
        out.emitter.bulkData.emplace_back(glm::floatBitsToUint(point), 0);
    }
    return line;
}

glsl::Modules::AliasTable addBulkData(EmitterBuilder& out, const ClustersShape& shape) {
    std::vector<double> weights;
    weights.reserve(shape.clusters.size());
    for (const Cluster& cluster : shape.clusters) weights.push_back(cluster.weight);
    const std::vector<Odds> odds = aliasTable(std::move(weights));

    const glsl::Modules::AliasTable table{nextTexel(out), static_cast<glsl::uint>(odds.size())};
    std::vector<Texel>& data = out.emitter.bulkData;
    for (std::size_t i = 0; i < odds.size(); ++i) {
        const Cluster& cluster = shape.clusters[i];
        const glm::vec3 direction = glm::normalize(glm::dvec3(cluster.direction));
        data.emplace_back(glm::floatBitsToUint(odds[i].keep), odds[i].alias,
                          glm::floatBitsToUint(glm::vec2(cluster.radius.min, cluster.radius.max)));
        data.push_back(glm::floatBitsToUint(glm::vec4(direction, cluster.spread / degreesPerTurn)));
    }
    return table;
}

GridDescriptor addGrid(EmitterBuilder& out, const VectorField& grid) {
    GridDescriptor descriptor{glm::vec3(grid.size), nextTexel(out), grid.min, 0, grid.max, 0};
    for (const glm::vec3& vector : grid.values) {
        descriptor.largest = std::max(descriptor.largest, glm::length(vector));
        if (out.detail == Detail::Whole) out.emitter.bulkData.emplace_back(glm::floatBitsToUint(vector), 0);
    }
    return descriptor;
}

GridDescriptor addGrid(EmitterBuilder& out, const DistanceGrid& grid) {
    return addNumbers(out, {glm::vec3(grid.size), 0, grid.min, 0, grid.max, 0}, grid.values);
}

GridDescriptor addGrid(EmitterBuilder& out, const HeightMap& map) {
    float steepest = 0;
    for (std::size_t i = 0; i < map.values.size(); ++i) {
        if (i % map.size.x > 0) steepest = std::max(steepest, std::abs(map.values[i] - map.values[i - 1]));
        if (i >= map.size.x) steepest = std::max(steepest, std::abs(map.values[i] - map.values[i - map.size.x]));
    }
    return addNumbers(out, {glm::vec3(map.size, 1), 0, glm::vec3(0), steepest, glm::vec3(1), 0}, map.values);
}

std::uint32_t addMeshCorners(EmitterBuilder& out, const ParticleMesh& described, bool usesOwnNormals) {
    const Mesh& mesh = *described.file.data;
    const std::uint32_t first = nextTexel(out);
    if (out.detail == Detail::BoundsOnly) return first;

    // A face's normal is twice its area long, which weights the mean at a vertex.
    const auto faceNormal = [&](const glm::uvec3& t) {
        return glm::cross(mesh.positions[t.y] - mesh.positions[t.x], mesh.positions[t.z] - mesh.positions[t.x]);
    };
    std::vector<glm::vec3> normals(mesh.positions.size(), glm::vec3(0));
    for (const glm::uvec3& triangle : mesh.triangles) {
        for (int corner = 0; corner < 3; ++corner) normals[triangle[corner]] += faceNormal(triangle);
    }
    glsl::Maths maths;
    float tallest = maths.tinyLength;
    for (const glm::vec3& position : mesh.positions) tallest = std::max(tallest, std::abs(position.y));

    std::vector<Texel>& data = out.emitter.bulkData;
    for (std::size_t corner = 0; corner < 3 * mesh.triangles.size(); ++corner) {
        const glm::uvec3& triangle = mesh.triangles[corner / 3];
        const std::uint32_t i = triangle[static_cast<int>(corner % 3)];
        const glm::vec3 color = described.colors && !mesh.colors.empty() ? mesh.colors[i] : glm::vec3(1);
        glm::vec3 normal = maths.normalizeOr(described.smooth ? normals[i] : faceNormal(triangle), {0, 0, 1});
        if (usesOwnNormals && !mesh.cornerNormals.empty())
            normal = maths.normalizeOr(mesh.cornerNormals[corner], normal);
        const glm::vec2 uv = mesh.cornerUvs.empty() ? glm::vec2(0.5F) : mesh.cornerUvs[corner];
        data.push_back(vertexOf(mesh.positions[i], color));
        data.emplace_back(glm::floatBitsToUint(uv), maths.packNormal(normal),
                          glm::floatBitsToUint(0.5F * mesh.positions[i].y / tallest));
    }
    return first;
}

}  // namespace spindrift
