#include "schedule/journey.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

namespace spindrift {

float Journey::progressAt(double time) const {
    if (time >= end) return 1;
    return time <= moveStart ? 0 : static_cast<float>((time - moveStart) / (end - moveStart));
}

glm::vec3 Journey::velocityOf(const Birth& birth) const {
    if (!moving()) return glm::vec3(0);
    const bool follows = followsPointer(birth);
    glm::vec3 way = (worldFromLocal.after - worldFromLocal.before) * glm::vec4(birth.position, follows ? 0 : 1);
    if (follows) way += pointer.after - pointer.before;
    return way / static_cast<float>(std::max(end - moveStart, 1e-9));
}

Placement Journey::placementOf(const Emitter& root) const {
    return {.worldFromLocal = worldFromLocal.after,
            .stageSize = stageSize,
            .emitterSpeed = glm::length(velocityOf(root.birth))};
}

}  // namespace spindrift
