#include "scheduler/instance_frame.hpp"

#include <algorithm>

namespace spindrift {

void InstanceFrame::settle() {
    worldFromLocal.settle();
    worldFromLocal.isPlaced = true;
    pointer.settle();
    pointer.isPlaced = hasPointer;
}

void InstanceFrame::shiftOrigin(const glm::dvec3& offset) {
    shiftPlace(worldFromLocal.before, offset);
    shiftPlace(worldFromLocal.after, offset);
    pointer.before = shifted(pointer.before, offset);
    pointer.after = shifted(pointer.after, offset);
    if (camera) camera = shifted(*camera, offset);
    worldOffset += offset;
}

float InstanceFrame::progressAt(double time) const {
    if (time >= end) return 1;
    return time <= moveStart ? 0 : static_cast<float>((time - moveStart) / (end - moveStart));
}

glm::vec3 InstanceFrame::velocityOf(const EmitterView& emitter) const {
    constexpr double shortestMove = 1e-9;
    if (!isMoving()) return glm::vec3(0);
    const bool follows = followsPointer(emitter.compiled);
    glm::vec3 way =
        (worldFromLocal.after - worldFromLocal.before) * glm::vec4(emitter.settings.birth.position, follows ? 0 : 1);
    if (follows) way += pointer.after - pointer.before;
    return way / static_cast<float>(std::max(end - moveStart, shortestMove));
}

Placement InstanceFrame::placementOf(const EmitterView& root) const {
    return {.worldFromLocal = worldFromLocal.after,
            .stageSize = stageSize,
            .emitterSpeed = glm::length(velocityOf(root)),
            .burstScale = burstScale,
            .burstSpeed = burstSpeed,
            .worldOffset = worldOffset};
}

}  // namespace spindrift
