#include "io/mesh/polygon.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

namespace spindrift::io {
namespace {

struct PolygonCorner {
    unsigned number;
    glm::dvec3 position;
    bool isEar = false;
};

/// Returns whether the triangle at this corner can be cut off: it must turn as the polygon does, and hold no other
/// corner.
bool isEarAt(const std::vector<PolygonCorner>& corners, std::size_t at, const glm::dvec3& normal) {
    const glm::dvec3& a = corners[(at + corners.size() - 1) % corners.size()].position;
    const glm::dvec3& b = corners[at].position;
    const glm::dvec3& c = corners[(at + 1) % corners.size()].position;
    const auto turn = [&](const glm::dvec3& from, const glm::dvec3& to, const glm::dvec3& point) {
        return glm::dot(glm::cross(to - from, point - from), normal);
    };
    return turn(a, b, c) > 0 && std::none_of(corners.begin(), corners.end(), [&](const PolygonCorner& other) {
               const glm::dvec3& p = other.position;
               return turn(c, a, p) >= 0 && turn(a, b, p) >= 0 && turn(b, c, p) >= 0 && p != a && p != b && p != c;
           });
}

}  // namespace

std::vector<glm::uvec3> triangulate(std::span<const unsigned> polygon, std::span<const glm::vec3> positions) {
    if (polygon.size() < 3) return {};
    if (polygon.size() == 3) return {{0, 1, 2}};
    std::vector<PolygonCorner> corners;
    glm::dvec3 normal(0);
    for (const unsigned index : polygon) {
        const glm::dvec3 position(positions[index]);
        if (!corners.empty())
            normal += glm::cross(corners.back().position - corners[0].position, position - corners[0].position);
        corners.push_back({static_cast<unsigned>(corners.size()), position});
    }
    // Starting at the second corner makes a convex polygon the customary fan about the first.
    std::rotate(corners.begin(), corners.begin() + 1, corners.end());
    const auto updateEar = [&](std::size_t at) { corners[at].isEar = isEarAt(corners, at, normal); };
    for (std::size_t at = 0; at < corners.size(); ++at) updateEar(at);

    std::vector<glm::uvec3> triangles;
    while (corners.size() >= 3) {
        // A polygon that crosses itself or has no area may have no ear. Any corner will do then.
        const auto ear = std::find_if(corners.begin(), corners.end(), [](const auto& corner) { return corner.isEar; });
        std::rotate(corners.begin(), ear, corners.end());
        triangles.emplace_back(corners.back().number, corners[0].number, corners[1].number);
        corners.erase(corners.begin());
        updateEar(0);
        updateEar(corners.size() - 1);
    }
    return triangles;
}

std::vector<glm::uvec3> unstrip(std::span<const unsigned> strip) {
    std::vector<glm::uvec3> triangles;
    for (unsigned i = 2; i < strip.size(); ++i) {
        const glm::uvec3 t(i - 2 + i % 2, i - 1 - i % 2, i);
        if (strip[t.x] != strip[t.y] && strip[t.y] != strip[t.z] && strip[t.z] != strip[t.x]) triangles.push_back(t);
    }
    return triangles;
}

}  // namespace spindrift::io
