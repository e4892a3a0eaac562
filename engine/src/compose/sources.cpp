// Meshes and images as shaders/kernel/table.glsl reads them.
#include "compose/alias_table.hpp"
#include "compose/recipe.hpp"
#include "effect/outline.hpp"

#include <algorithm>

namespace spindrift {
namespace {

/// Appends a source's entries and gives its header.
struct SourceWriter {
    Recipe& recipe;
    std::vector<glm::uvec4>& table = recipe.table;
    const std::uint32_t first = static_cast<std::uint32_t>(table.size());

    static glm::uvec4 vertex(const Fit& fit, const glm::vec3& position, const glm::vec3& color) {
        return {glm::floatBitsToUint(fit.scale * position + fit.shift), glsl::Maths().packColor(color)};
    }

    /// Fisher and Yates, with the kernel's hash: std::shuffle differs between standard libraries.
    glm::uvec4 shuffledPoints(float pixelWidth) const {
        const auto points = static_cast<std::uint32_t>(table.size() - first);
        glsl::Maths maths;
        for (std::uint32_t i = 1; i < points; ++i) {
            std::swap(table[first + i], table[first + maths.multiplyHigh(maths.hash(i), i + 1)]);
        }
        return {first, points, 0, glm::floatBitsToUint(pixelWidth)};
    }

    glm::uvec4 operator()(const MeshShape& shape) const {
        const Mesh& mesh = *shape.file.data;
        const bool colored = shape.colors && !mesh.colors.empty();
        recipe.features.isTinted |= colored;
        const auto vertexAt = [&, fit = fitOf(shape)](std::size_t i) {
            return vertex(fit, mesh.positions[i], colored ? mesh.colors[i] : glm::vec3(1));
        };

        std::vector<double> areas;
        for (const glm::uvec3& t : mesh.triangles) {
            const glm::dvec3 corner = mesh.positions[t.x];
            areas.push_back(glm::length(
                glm::cross(glm::dvec3(mesh.positions[t.y]) - corner, glm::dvec3(mesh.positions[t.z]) - corner)));
        }
        if (shape.part == MeshPart::Vertices ||
            std::none_of(areas.begin(), areas.end(), [](double a) { return a > 0; })) {
            for (std::size_t i = 0; i < mesh.positions.size(); ++i) table.push_back(vertexAt(i));
            return shuffledPoints(0);
        }

        recipe.features.hasTriangles = true;
        const std::vector<Odds> odds = aliasTable(std::move(areas));
        for (std::size_t i = 0; i < odds.size(); ++i) {
            table.emplace_back(glm::floatBitsToUint(odds[i].keep), odds[i].alias, 0, 0);
            for (int corner = 0; corner < 3; ++corner) table.push_back(vertexAt(mesh.triangles[i][corner]));
        }
        return {first, odds.size(), 1, 0};
    }

    glm::uvec4 operator()(const ImageShape& shape) const {
        const Image& image = *shape.file.data;
        recipe.features.isTinted |= shape.colors;
        const Fit fit = fitOf(shape);
        const glm::vec2 middle = 0.5F * glm::vec2(image.width - 1, image.height - 1);
        for (std::size_t pixel = 0; pixel < image.rgba.size() / 4; ++pixel) {
            if (!isOpaque(shape, pixel)) continue;
            const glm::vec2 at = glm::vec2(pixel % image.width, pixel / image.width) - middle;
            const std::uint8_t* rgb = &image.rgba[4 * pixel];
            table.push_back(vertex(fit, {at.x, -at.y, 0},
                                   shape.colors ? glm::vec3(rgb[0], rgb[1], rgb[2]) / 255.0F : glm::vec3(1)));
        }
        return shuffledPoints(fit.scale);
    }
};

}  // namespace

void addSources(Recipe& recipe, std::span<const MorphTarget> sources) {
    recipe.table.resize(sources.size());
    for (std::size_t i = 0; i < sources.size(); ++i) {
        const glm::uvec4 header = std::visit(SourceWriter{recipe}, sources[i]);
        recipe.table[i] = header;
    }
}

}  // namespace spindrift
