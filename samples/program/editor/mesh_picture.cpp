#include "program/editor/mesh_picture.hpp"

#include <glm/ext/matrix_transform.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace spindrift::samples {
namespace {

constexpr glm::vec3 eyeDirection(0.6F, 0.5F, 1);
/// The light comes from the upper left. It is in the picture's axes, where y points down.
constexpr glm::vec3 toLight(-0.36F, -0.48F, 0.8F);
constexpr glm::vec3 surfaceColor(205, 220, 240);
constexpr float ambientShare = 0.3F;
constexpr float filledShare = 0.9F;
constexpr float farthest = std::numeric_limits<float>::max();

/// Returns each vertex in pixels from the top left, with z towards the eye.
std::vector<glm::vec3> projectVertices(const Mesh& mesh, float side) {
    const glm::mat3 viewFromMesh(glm::lookAt(eyeDirection, glm::vec3(0), glm::vec3(0, 1, 0)));
    std::vector<glm::vec3> points;
    glm::vec3 min(farthest);
    glm::vec3 max(-farthest);
    for (const glm::vec3& position : mesh.positions) {
        points.push_back(viewFromMesh * position * glm::vec3(1, -1, 1));
        min = glm::min(min, points.back());
        max = glm::max(max, points.back());
    }
    const float extent = std::max(max.x - min.x, max.y - min.y);
    const float scale = extent > 0 ? filledShare * side / extent : 0;
    for (glm::vec3& point : points) point = (point - (min + max) / 2.0F) * scale + side / 2;
    return points;
}

/// A picture with a depth buffer.
class DepthCanvas {
public:
    explicit DepthCanvas(int side)
        : image_{side, side, std::vector<std::uint8_t>(std::size_t{4} * side * side)},
          depths_(static_cast<std::size_t>(side) * side, -farthest) {}

    void plot(const glm::vec3& point, float brightness) {
        if (!isInside(point)) return;
        const std::size_t pixel = static_cast<std::size_t>(point.y) * image_.width + static_cast<std::size_t>(point.x);
        if (point.z < depths_[pixel]) return;
        depths_[pixel] = point.z;
        for (int c = 0; c < 3; ++c)
            image_.rgba[4 * pixel + c] = static_cast<std::uint8_t>(surfaceColor[c] * brightness);
        image_.rgba[4 * pixel + 3] = 255;
    }

    /// Fills the pixels whose centres have no negative barycentric coordinate. Both sides are lit alike.
    void fill(const glm::vec3& a, const glm::vec3& b, const glm::vec3& c) {
        const glm::vec3 normal = glm::cross(b - a, c - a);
        if (normal.z == 0 || !isInside(a) || !isInside(b) || !isInside(c)) return;
        const float lit = std::min(std::abs(glm::dot(glm::normalize(normal), toLight)), 1.0F);
        const glm::ivec2 min(glm::min(a, glm::min(b, c)));
        const glm::ivec2 max(glm::max(a, glm::max(b, c)));
        for (int y = min.y; y <= max.y; ++y) {
            for (int x = min.x; x <= max.x; ++x) {
                const glm::vec3 center = glm::vec3(x, y, 0) + 0.5F;
                const glm::vec3 areas(glm::cross(c - b, center - b).z, glm::cross(a - c, center - c).z,
                                      glm::cross(b - a, center - a).z);
                const glm::vec3 weights = areas / normal.z;
                if (std::min({weights.x, weights.y, weights.z}) < 0) continue;
                plot({x, y, glm::dot(weights, {a.z, b.z, c.z})}, glm::mix(ambientShare, 1.0F, lit));
            }
        }
    }

    Image image() && { return std::move(image_); }

private:
    /// A point that is not finite is never inside.
    bool isInside(const glm::vec3& point) const {
        const auto side = static_cast<float>(image_.width);
        return point.x >= 0 && point.x < side && point.y >= 0 && point.y < side && std::isfinite(point.z);
    }

    Image image_;
    std::vector<float> depths_;
};

}  // namespace

Image drawMesh(const Mesh& mesh, int side) {
    const std::vector<glm::vec3> points = projectVertices(mesh, static_cast<float>(side));
    DepthCanvas canvas(side);
    for (const glm::uvec3& corners : mesh.triangles)
        canvas.fill(points[corners.x], points[corners.y], points[corners.z]);
    if (mesh.triangles.empty()) {
        // A point of a cloud covers two by two pixels.
        for (const glm::vec3& point : points) {
            for (const int corner : {0, 1, 2, 3}) canvas.plot(point + glm::vec3(corner % 2, corner / 2, 0), 1);
        }
    }
    return std::move(canvas).image();
}

}  // namespace spindrift::samples
