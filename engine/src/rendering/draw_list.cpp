#include "rendering/draw_list.hpp"

#include "rendering/visibility.hpp"

#include <glm/gtc/matrix_access.hpp>

namespace spindrift {
namespace {

/// Up to this width in pixels, a covering triangle's extra fill costs less than a quad's extra vertices.
constexpr float widestTriangleSprite = 8;

/// A covering triangle writes zeros outside its sprite, so it needs a look for which those change nothing.
bool allowsTriangles(const CompiledEmitter& emitter) {
    const glsl::Features& features = emitter.features;
    const BlendFactor destination = emitter.render.blend.destination;
    return features.facing == glsl::facingCamera && !features.writesDepth && !features.hasShadeHook &&
           (destination == BlendFactor::One || destination == BlendFactor::OneMinusSourceAlpha ||
            destination == BlendFactor::OneMinusSourceColor);
}

/// Quads and triangles give the same picture, so a guess from the size at the emitter is enough.
bool hasWideSprites(const EmitterView& emitter, const Instance& instance, const glsl::Camera& camera) {
    const float size = emitter.extremes(emitter.settings.look.size, emitter.features.sizeCurve).max;
    if (emitter.features.sizeInPixels) return size * camera.pixelRatio > widestTriangleSprite;
    const glm::mat4& worldFromLocal = instance.frame.worldFromLocal.after;
    const glm::vec4 position =
        worldFromLocal * glm::vec4(emitter.settings.birth.position, 1) - glm::vec4(camera.origin, 0);
    const float depth = std::abs(glm::dot(glm::row(camera.clipFromWorld, 3), position));
    return size * scaleOf(worldFromLocal) * camera.clipPerUnit.y > widestTriangleSprite * camera.clipPerPixel.y * depth;
}

glsl::DrawItem itemFor(const NodeDraw& draw, const PlayingInstance& instance, const Segment& segment,
                       const glsl::Camera& camera) {
    const std::size_t tree = draw.emitter().tree;
    const TreeContext context = instance.contextOf(draw.effect->compiled, tree);
    const glm::mat4& worldFromLocal = instance.frame.worldFromLocal.after;
    glm::dmat4 worldFromRecords = draw.effect->worldFromRecords(instance, tree);
    worldFromRecords[3] -= glm::dvec4(camera.origin, 0);
    Placement inRecords;
    if (!context.isLocal()) {
        inRecords.worldFromLocal = worldFromLocal;
        inRecords.worldFromLocal[3] -= glm::vec4(instance.trees[tree].anchor(), 0);
    }

    glsl::DrawItem item{};
    item.count = segment.size();
    item.first = segment.firstTexel;
    item.recordTexels = draw.node->recordTexels;
    item.firstId = static_cast<glsl::uint>(segment.firstId);
    item.seed = instance.seedFor(draw.emitter());
    item.block = draw.effect->blockOf(instance, draw.node->emitter);
    item.worldFromRecords = glm::mat4x3(glm::mat4(worldFromRecords));
    item.tint = instance.tint;
    item.origin = inRecords.worldFromLocal[3];
    item.sizeScale = scaleOf(worldFromLocal);
    item.time = static_cast<float>(static_cast<glsl::uint>(ticksAt(instance.frame.end)) / ticksPerSecond);
    if (draw.emitter().features.hasOrbit) {
        const glsl::OrbitSettings& orbit = context.effect[draw.node->emitter].settings.orbit;
        item.orbitAxis = inRecords.worldNormal(orbit.axis);
        item.orbitCenter = inRecords.worldPoint(orbit.center);
    }
    return item;
}

}  // namespace

int NodeDraw::verticesPerRecord() const {
    if (emitter().features.isMesh && !node->isRibbon) return emitter().features.meshCorners;
    return usesQuads ? 6 : 3;
}

void DrawList::fill(std::span<LoadedEffect* const> effects, const glsl::Camera& camera) {
    draws.clear();
    items.clear();
    for (const LoadedEffect* effect : effects) {
        for (const CompiledEmitter& emitter : effect->compiled.emitters) {
            if (emitter.ribbonDuration) add(*effect, emitter.tree, emitter.node + 1, camera);
            add(*effect, emitter.tree, emitter.node, camera);
        }
    }
}

void DrawList::add(const LoadedEffect& effect, std::size_t tree, std::size_t node, const glsl::Camera& camera) {
    NodeDraw draw{&effect, &effect.compiled.trees[tree].nodes[node], &effect.resources.trees[tree][node], items.size()};
    const std::size_t emitter = draw.node->emitter;
    draw.usesQuads = draw.node->isRibbon || !allowsTriangles(draw.emitter());
    for (const PlayingInstance& instance : effect.instances) {
        const Segment& segment = instance.trees[tree].node(node).after;
        if (segment.size() == 0 || !mayBeSeen(effect, instance, emitter, camera)) continue;
        draw.usesQuads =
            draw.usesQuads || hasWideSprites(instance.parameters.viewOf(effect.compiled)[emitter], instance, camera);
        draw.records += segment.size();
        ++draw.items;
        items.push_back(itemFor(draw, instance, segment, camera));
    }
    if (draw.items > 0) draws.push_back(draw);
}

}  // namespace spindrift
