#include "compiler/closed_mesh.hpp"

#include <glm/glm.hpp>

#include <algorithm>
#include <array>

namespace spindrift {

float windingOf(const Mesh& mesh) {
    // Edges are told apart by their ends' places, since files repeat a vertex wherever a colour or a normal changes.
    using Edge = std::array<float, 6>;
    std::vector<Edge> forward;
    std::vector<Edge> backward;
    double volume = 0;
    for (const glm::uvec3& triangle : mesh.triangles) {
        const auto corner = [&](int i) { return mesh.positions[triangle[i % 3]]; };
        volume += glm::determinant(glm::dmat3(corner(0), corner(1), corner(2)));
        for (int i = 0; i < 3; ++i) {
            const glm::vec3 from = corner(i);
            const glm::vec3 to = corner(i + 1);
            forward.push_back({from.x, from.y, from.z, to.x, to.y, to.z});
            backward.push_back({to.x, to.y, to.z, from.x, from.y, from.z});
        }
    }
    std::sort(forward.begin(), forward.end());
    std::sort(backward.begin(), backward.end());
    if (forward != backward) return 0;
    return volume < 0 ? -1 : 1;
}

}  // namespace spindrift
