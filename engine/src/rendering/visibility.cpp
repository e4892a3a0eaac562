#include "rendering/visibility.hpp"

#include <glm/gtc/matrix_access.hpp>

namespace spindrift {
namespace {

/// The least sprite that is drawn reaches this far from its centre, with its antialiased rim.
constexpr float leastRadiusInPixels = 3;

bool isBehind(const Bounds& box, const glm::vec4& plane) {
    return glsl::Maths().boxSupport(box.min, box.max, plane) + plane.w < 0;
}

}  // namespace

Bounds drawnBounds(const LoadedEffect& effect, const Instance& instance, std::size_t emitter) {
    const std::size_t tree = effect.compiled.emitters[emitter].tree;
    const TreeContext context = instance.contextOf(effect.compiled, tree);
    const EmitterView view = context.effect[emitter];
    const glm::mat4& worldFromLocal = instance.frame.worldFromLocal.after;
    const Bounds& box = instance.trees[tree].box();
    return padded(context.isLocal() ? transformed(box, worldFromLocal) : box,
                  view.features.sizeInPixels ? 0 : drawnRadius(view) * scaleOf(worldFromLocal));
}

bool mayBeSeen(const LoadedEffect& effect, const Instance& instance, std::size_t emitter, const glsl::Camera& camera) {
    const EmitterView view = instance.parameters.viewOf(effect.compiled)[emitter];
    const float pixels = leastRadiusInPixels + (view.features.sizeInPixels ? drawnRadius(view) * camera.pixelRatio : 0);
    const Bounds inWorld = drawnBounds(effect, instance, emitter);
    const Bounds box{inWorld.min - camera.origin, inWorld.max - camera.origin};
    // Only the four sides are tested. Near and far depend on the host's depth convention, and the sides meet at the
    // eye.
    const glm::vec4 depth = glm::row(camera.clipFromWorld, 3);
    for (int axis = 0; axis < 2; ++axis) {
        const glm::vec4 edge = depth * (1 + pixels * camera.clipPerPixel[axis]);
        const glm::vec4 across = glm::row(camera.clipFromWorld, axis);
        if (isBehind(box, edge + across) || isBehind(box, edge - across)) return false;
    }
    return !isBehind(box, depth);
}

}  // namespace spindrift
