#include "io/mesh/welder.hpp"

#include "io/mesh/counts.hpp"

#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include <cmath>

namespace spindrift::io {
namespace {

/// Returns zero for a vector that has no direction.
glm::vec3 unitOrZero(const glm::dvec3& vector) {
    const double length = glm::length(vector);
    return length > 0 && std::isfinite(length) ? glm::vec3(vector / length) : glm::vec3(0);
}

/// Returns the inverse transpose times a positive number. Unlike the inverse, it exists for a transform that flattens.
glm::mat3 normalMatrixOf(const glm::mat3& m) {
    const glm::mat3 cofactors(glm::cross(m[1], m[2]), glm::cross(m[2], m[0]), glm::cross(m[0], m[1]));
    return glm::determinant(m) < 0 ? -cofactors : cofactors;
}

}  // namespace

std::size_t VertexWelder::PositionHash::operator()(const glm::vec3& position) const {
    constexpr std::size_t prime = 31;
    const std::hash<float> hash;
    return (hash(position.x) * prime + hash(position.y)) * prime + hash(position.z);
}

unsigned VertexWelder::addVertex(const glm::vec3& position, const std::optional<glm::vec3>& color) {
    hasColors_ = hasColors_ || color;
    // NaN equals nothing, so each such vertex would lengthen one bucket of the hash table.
    isFinite_ = isFinite_ && std::isfinite(position.x + position.y + position.z);
    if (!isFinite_ && !mesh_.positions.empty()) return 0;
    const auto [entry, isNew] = indices_.try_emplace(position, static_cast<unsigned>(mesh_.positions.size()));
    if (isNew) {
        mesh_.positions.push_back(position);
        mesh_.colors.push_back(color.value_or(plainColor_));
    }
    return entry->second;
}

void VertexWelder::addTriangle(const glm::uvec3& triangle, const std::array<CornerAttributes, 3>& corners) {
    std::size_t index = 3 * mesh_.triangles.size();
    for (const auto& [uv, normal] : corners) {
        if (uv) {
            mesh_.cornerUvs.resize(index, glm::vec2(0));
            mesh_.cornerUvs.push_back(std::isfinite(uv->x + uv->y) ? *uv : glm::vec2(0));
        }
        if (normal) {
            mesh_.cornerNormals.resize(index, glm::vec3(0));
            mesh_.cornerNormals.push_back(unitOrZero(*normal));
        }
        ++index;
    }
    mesh_.triangles.push_back(triangle);
}

std::vector<unsigned> VertexWelder::addVertices(const Mesh& part, const glm::mat4& transform) {
    std::vector<unsigned> welded(part.positions.size());
    for (std::size_t i = 0; i < welded.size(); ++i) {
        const glm::vec3 position = glm::mat3(transform) * part.positions[i] + glm::vec3(transform[3]);
        welded[i] = addVertex(position, part.colors.empty() ? std::nullopt : std::optional(part.colors[i]));
    }
    return welded;
}

void VertexWelder::addMesh(const MeshPiece& part, const glm::mat4& transform) {
    const std::vector<unsigned> welded = addVertices(part.mesh, transform);
    const bool isMirrored = glm::determinant(transform) < 0;
    const glm::mat3 normalMatrix = normalMatrixOf(glm::mat3(transform));
    const auto cornerAt = [&](unsigned vertex) {
        CornerAttributes corner = part.attributesOf(vertex);
        if (corner.normal) corner.normal = normalMatrix * *corner.normal;
        return corner;
    };
    for (glm::uvec3 t : part.mesh.triangles) {
        if (isMirrored) std::swap(t.y, t.z);
        addTriangle({welded[t.x], welded[t.y], welded[t.z]}, {cornerAt(t.x), cornerAt(t.y), cornerAt(t.z)});
    }
}

void VertexWelder::completeCorners() {
    const std::size_t corners = 3 * mesh_.triangles.size();
    if (!mesh_.cornerUvs.empty()) mesh_.cornerUvs.resize(corners, glm::vec2(0));
    if (mesh_.cornerNormals.empty()) return;
    mesh_.cornerNormals.resize(corners, glm::vec3(0));
    for (std::size_t i = 0; i < corners; ++i) {
        if (mesh_.cornerNormals[i] != glm::vec3(0)) continue;
        const glm::uvec3& t = mesh_.triangles[i / 3];
        const glm::dvec3 first(mesh_.positions[t.x]);
        const glm::vec3 normal =
            unitOrZero(glm::cross(glm::dvec3(mesh_.positions[t.y]) - first, glm::dvec3(mesh_.positions[t.z]) - first));
        // A triangle of no area is never seen, so any direction will do for it.
        mesh_.cornerNormals[i] = normal != glm::vec3(0) ? normal : glm::vec3(0, 0, 1);
    }
}

Result<Mesh> VertexWelder::finish() && {
    if (!isFinite_) return Error{ErrorCode::Syntax, "", "has a vertex that is not finite"};
    const Status within = MeshCounts{mesh_.positions.size(), mesh_.triangles.size()}.check();
    if (!within) return within.errors();
    if (mesh_.positions.empty()) return Error{ErrorCode::Syntax, "", "has no vertices"};
    if (!hasColors_) mesh_.colors = std::vector<glm::vec3>();
    completeCorners();
    return std::move(mesh_);
}

}  // namespace spindrift::io
