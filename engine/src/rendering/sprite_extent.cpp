#include "rendering/sprite_extent.hpp"

#include "compiler/analysis/bounds.hpp"
#include "compiler/analysis/lifetime.hpp"
#include "gl/row_stream.hpp"

#include <glm/gtc/matrix_access.hpp>

namespace spindrift {
namespace {

/// Up to this width in pixels, a covering triangle's extra fill costs less than a quad's extra vertices.
constexpr float widestTriangleSprite = 8;

/// A covering triangle writes zeros outside its sprite, so it needs a look for which those change nothing.
bool allowsTriangles(const CompiledEmitter& emitter) {
    const glsl::Features& features = emitter.features;
    return features.facing == glsl::facingCamera && features.liesInScreen && !features.hasProportions &&
           !features.hasMaterial && !features.inheritsSize && (features.modulated & glsl::modulatesSize) == 0 &&
           !features.writesDepth && !features.hasShadeHook && leavesAloneUnderZero(emitter.render.blend);
}

EffectView valuesOf(const Piece& piece) {
    return piece.instance->parameters.viewOf(piece.effect->compiled);
}

float pixelsPerUnitAt(float clipW, const glsl::Camera& camera) {
    return camera.clipPerUnit.y / (camera.clipPerPixel.y * clipW);
}

}  // namespace

float typicalWidthOf(const Piece& piece, const glsl::Camera& camera) {
    if (piece.state.meshCorners > 0 || piece.treeNode().isRibbon) return 0;
    const EmitterView emitter = valuesOf(piece)[piece.treeNode().emitter];
    const float size = emitter.extremes(emitter.settings.look.size, emitter.features.sizeCurve).max;
    if (emitter.features.sizeInPixels) return size * camera.pixelRatio;
    const glm::mat4& worldFromLocal = piece.instance->frame.worldFromLocal.after;
    const glm::vec4 position =
        worldFromLocal * glm::vec4(emitter.settings.birth.position, 1) - glm::vec4(camera.origin, 0);
    const float clipW = std::abs(glm::dot(glm::row(camera.clipFromWorld, 3), position));
    return size * scaleOf(worldFromLocal) * pixelsPerUnitAt(std::max(clipW, glsl::Maths().tinyLength), camera);
}

int verticesOf(const Piece& piece, float typicalWidth, bool isMultisampled, float leastTrimmedRows) {
    if (piece.state.meshCorners > 0) return piece.state.meshCorners;
    // The other two shapes have edges that are not the sprite's, which multisampling would show.
    if (piece.treeNode().isRibbon || isMultisampled) return gl::quadVertices;
    if (typicalWidth <= widestTriangleSprite && allowsTriangles(piece.emitter())) return 3;
    const float trimmedRows = typicalWidth * piece.emitter().render.trimmedShare;
    return trimmedRows >= leastTrimmedRows ? gl::octagonVertices : gl::quadVertices;
}

bool hasTinySprites(const Piece& piece, float typicalWidth, const glsl::Camera& camera) {
    if (typicalWidth > widestTriangleSprite) return false;
    const EffectView effect = valuesOf(piece);
    const std::size_t emitter = piece.treeNode().emitter;
    const InstanceFrame& frame = piece.instance->frame;
    const bool isInPixels = piece.emitter().features.sizeInPixels;
    const bool stretches = effect[emitter].settings.look.facing.stretch != 0;
    const float nearestW = camera.eye.w == 0 ? 1 : piece.footprint.nearest;
    if (nearestW <= 0 && (stretches || !isInPixels)) return false;

    const float scale = isInPixels ? camera.pixelRatio
                                   : scaleOf(frame.worldFromLocal.after) * std::max(frame.burstScale, 1.0F) *
                                         pixelsPerUnitAt(nearestW, camera);
    float radius = drawnRadius(effect, emitter) * scale;
    if (stretches) {
        const double age = std::min(longestLifetime(effect[emitter], frame.placement()), frame.end);
        radius += greatestStretch(effect, emitter, frame.placement(), age) * pixelsPerUnitAt(nearestW, camera);
    }
    return radius <= widestSplatRadius;
}

/// A stroke's quads overlap at its joins. So do those that ribbon.vert cuts off near the eye, each at its own place.
bool allowsStrips(const Piece& piece, const glsl::Camera& camera) {
    constexpr float leastDepthRatio = 1e-3F;
    const glsl::Features& features = piece.emitter().features;
    if (!piece.treeNode().isRibbon) return false;
    if (features.ribbonIsBand) return true;
    return !features.ribbonIsStroke &&
           (camera.eye.w == 0 || piece.footprint.nearest > leastDepthRatio * piece.footprint.farthest);
}

}  // namespace spindrift
