#include "runtime/visibility.hpp"

#include <glm/gtc/matrix_access.hpp>

namespace spindrift {
namespace {

/// From the centre to the corner of the least sprite that is drawn, with its antialiased rim.
constexpr float leastReachInPixels = 3;

bool isBehind(const Bounds& box, const glm::vec4& plane) {
    const glm::vec3 best = glm::max(box.min * glm::vec3(plane), box.max * glm::vec3(plane));
    return best.x + best.y + best.z + plane.w < 0;
}

}  // namespace

Bounds drawnBox(const LoadedEffect& loaded, std::size_t emitter, const Instance& instance) {
    const Pool& pool = loaded.pools[emitter];
    const Look& look = instance.described(loaded.effect).emitters[emitter].look;
    const Bounds places = transformed(instance.tracks[pool.family].box(), loaded.worldFromRecords(pool, instance));
    const float reach =
        look.sizeUnit == SizeUnit::World ? drawnReach(look) * scaleOf(instance.journey.worldFromLocal.after) : 0;
    return {places.min - reach, places.max + reach};
}

bool mayBeSeen(const LoadedEffect& loaded, std::size_t emitter, const Instance& instance, const glsl::Camera& camera) {
    const Look& look = instance.described(loaded.effect).emitters[emitter].look;
    const float pixels =
        leastReachInPixels + (look.sizeUnit == SizeUnit::Pixels ? drawnReach(look) * camera.pixelRatio : 0);
    const Bounds box = drawnBox(loaded, emitter, instance);
    // The four sides alone: near and far depend on the host's depth convention, and the sides already meet at the eye.
    const glm::vec4 depth = glm::row(camera.clipFromWorld, 3);
    for (int axis = 0; axis < 2; ++axis) {
        const glm::vec4 edge = depth * (1 + pixels * camera.clipPerPixel[axis]);
        const glm::vec4 across = glm::row(camera.clipFromWorld, axis);
        if (isBehind(box, edge + across) || isBehind(box, edge - across)) return false;
    }
    return !isBehind(box, depth);
}

}  // namespace spindrift
