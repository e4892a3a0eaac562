#include "rendering/visibility.hpp"

#include <glm/gtc/matrix_access.hpp>

namespace spindrift {
namespace {

/// The least sprite that is drawn reaches this far from its centre, with its antialiased rim.
constexpr float leastRadiusInPixels = 3;

/// At low resolution that is in texels of up to four pixels, and upsampling spreads it by one more.
constexpr float leastRadiusAtLowResolution = 4 * (leastRadiusInPixels + 1);

/// Gives the greatest value that a plane's equation takes in a box.
float greatestIn(const Bounds& box, const glm::vec4& plane) {
    return glsl::Maths().boxSupport(box.min, box.max, plane) + plane.w;
}

/// Bursts on demand scale their particles, besides the instance.
float greatestBurstScale(const InstanceFrame& frame) {
    return std::max(frame.burstScale, 1.0F);
}

/// Gives the corners of the rectangle on screen about a box that is wholly in front of the eye.
std::pair<glm::vec2, glm::vec2> project(const Bounds& box, const glm::mat4& clipFromWorld) {
    glm::vec2 least(std::numeric_limits<float>::max());
    glm::vec2 greatest = -least;
    for (int i = 0; i < 8; ++i) {
        const glm::vec3 corner = glm::mix(box.min, box.max, glm::bvec3(i & 1, i & 2, i & 4));
        const glm::vec4 clip = clipFromWorld * glm::vec4(corner, 1);
        least = glm::min(least, glm::vec2(clip) / clip.w);
        greatest = glm::max(greatest, glm::vec2(clip) / clip.w);
    }
    return {least, greatest};
}

}  // namespace

Bounds drawnBounds(const TreeContext& context, const TreeState& state, const TreeNode& node) {
    const EmitterView view = context.effect[node.emitter];
    const glm::mat4& worldFromLocal = context.frame.worldFromLocal.after;
    Bounds box = context.trailsInWorld(node) ? state.bounds().trailBox() : state.bounds().box();
    if (context.isLocal(node)) box = transformed(box, worldFromLocal);
    box = withBeams(view, box, context.frame.placement());
    if (view.features.sizeInPixels) return box;
    return padded(
        box, drawnRadius(context.effect, node.emitter) * scaleOf(worldFromLocal) * greatestBurstScale(context.frame));
}

std::optional<Footprint> footprintOf(const TreeContext& context, const TreeState& state, const TreeNode& node,
                                     const glsl::Camera& camera) {
    const EmitterView view = context.effect[node.emitter];
    const float pixels =
        (view.compiled.render.lowResolution ? leastRadiusAtLowResolution : leastRadiusInPixels) +
        (view.features.sizeInPixels ? drawnRadius(context.effect, node.emitter) * camera.pixelRatio : 0);
    const glm::vec2 margin = pixels * camera.clipPerPixel;
    const Bounds inWorld = drawnBounds(context, state, node);
    const Bounds box{inWorld.min - camera.origin, inWorld.max - camera.origin};

    // Only the four sides are tested. Near and far depend on the host's depth convention, and the sides meet at the
    // eye.
    const glm::vec4 w = glm::row(camera.clipFromWorld, 3);
    for (int axis = 0; axis < 2; ++axis) {
        const glm::vec4 edge = w * (1 + margin[axis]);
        const glm::vec4 across = glm::row(camera.clipFromWorld, axis);
        if (greatestIn(box, edge + across) < 0 || greatestIn(box, edge - across) < 0) return {};
    }
    if (greatestIn(box, w) < 0) return {};

    Footprint footprint{.nearest = -greatestIn(box, -camera.depthFromWorld),
                        .farthest = greatestIn(box, camera.depthFromWorld)};
    if (greatestIn(box, -w) < 0) {
        const auto [least, greatest] = project(box, camera.clipFromWorld);
        footprint.min = glm::clamp(least - margin, -1.0F, 1.0F);
        footprint.max = glm::clamp(greatest + margin, -1.0F, 1.0F);
    }
    return footprint;
}

bool mayBeSeen(const LoadedEffect& effect, const Instance& instance, const glsl::Camera& camera, std::uint32_t layers) {
    if (!instance.isShownOn(layers)) return false;
    for (std::size_t t = 0; t < instance.trees.size(); ++t) {
        const TreeContext context = instance.contextOf(effect.compiled, t);
        for (const TreeNode& node : context.tree.nodes) {
            if (footprintOf(context, instance.trees[t], node, camera)) return true;
        }
    }
    return false;
}

}  // namespace spindrift
