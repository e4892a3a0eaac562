#include "compiler/primitives.hpp"

#include <glm/glm.hpp>
#include <glm/gtc/constants.hpp>

#include <algorithm>
#include <array>

namespace spindrift {
namespace {

using glm::vec2;
using glm::vec3;

/// Several rows keep a texture from kinking along the diagonals of quads that are wider at one end.
constexpr std::uint32_t rowsOfTaperedQuads = 3;
constexpr std::uint32_t mostRowsOfSphere = 32;

struct SurfacePoint {
    vec3 position;
    vec3 normal;
};

/// A whole turn gives exactly the start, so that a seam is closed.
vec2 onCircle(float turns) {
    const float angle = glm::two_pi<float>() * glm::fract(turns);
    return {std::cos(angle), std::sin(angle)};
}

/// Cuts a surface into quads. Seen from outside, with u running to the right and v down, they run anticlockwise.
Mesh gridOver(std::uint32_t columns, std::uint32_t rows, const auto& pointAt) {
    constexpr std::array<glm::uvec2, 6> corners{{{0, 0}, {0, 1}, {1, 1}, {0, 0}, {1, 1}, {1, 0}}};
    Mesh mesh;
    for (std::uint32_t quad = 0; quad < columns * rows; ++quad) {
        for (const glm::uvec2& corner : corners) {
            const vec2 uv = vec2(glm::uvec2(quad % columns, quad / columns) + corner) / vec2(columns, rows);
            const SurfacePoint point = pointAt(uv);
            mesh.positions.push_back(point.position);
            mesh.cornerNormals.push_back(point.normal);
            mesh.cornerUvs.push_back(uv);
        }
        mesh.triangles.push_back(6 * quad + glm::uvec3(0, 1, 2));
        mesh.triangles.push_back(6 * quad + glm::uvec3(3, 4, 5));
    }
    return mesh;
}

struct Builder {
    Mesh operator()(const RingMesh& ring) const {
        return gridOver(ring.segments, rowsOfTaperedQuads, [&](const vec2& uv) {
            return SurfacePoint{{0.5F * glm::mix(1.0F, ring.inner, uv.y) * onCircle(uv.x), 0}, {0, 0, 1}};
        });
    }
    Mesh operator()(const ArcMesh& arc) const {
        return gridOver(arc.segments, rowsOfTaperedQuads, [&](const vec2& uv) {
            const float fromMiddle = 2 * uv.x - 1;
            const float width = (1 - arc.inner) * (1 - arc.taper * fromMiddle * fromMiddle);
            const vec2 direction = onCircle(0.25F + (uv.x - 0.5F) * arc.angle / 360);
            return SurfacePoint{{0.5F * (1 - width * uv.y) * direction, 0}, {0, 0, 1}};
        });
    }
    Mesh operator()(const CylinderMesh& tube) const {
        return gridOver(tube.segments, tube.top == tube.bottom ? 1 : rowsOfTaperedQuads, [&](const vec2& uv) {
            const vec2 out = onCircle(uv.x);
            const float radius = 0.5F * glm::mix(tube.top, tube.bottom, uv.y);
            return SurfacePoint{{radius * out.y, 0.5F - uv.y, radius * out.x},
                                glm::normalize(vec3(out.y, 0.5F * (tube.bottom - tube.top), out.x))};
        });
    }
    Mesh operator()(const SphereMesh& sphere) const {
        return gridOver(sphere.segments, std::clamp(sphere.segments / 2, 2U, mostRowsOfSphere), [](const vec2& uv) {
            const vec2 out = onCircle(uv.x);
            const vec2 down = uv.y < 1 ? onCircle(0.5F * uv.y) : vec2(-1, 0);
            const vec3 normal(down.y * out.y, down.x, down.y * out.x);
            return SurfacePoint{0.5F * normal, normal};
        });
    }
};

}  // namespace

Mesh meshOf(const Primitive& primitive) {
    return std::visit(Builder{}, primitive);
}

}  // namespace spindrift
