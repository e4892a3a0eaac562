#include "runtime/draw_pass.hpp"

#include "gl/state_guard.hpp"

#include <glm/gtc/matrix_access.hpp>

namespace spindrift {
namespace {

/// Up to this width in pixels, a covering triangle's extra fill costs less than a quad's extra vertices.
constexpr float widestTriangleSprite = 8;

GLenum glFactor(BlendFactor factor) {
    constexpr std::array<GLenum, 11> factors{GL_ZERO,
                                             GL_ONE,
                                             GL_SRC_COLOR,
                                             GL_ONE_MINUS_SRC_COLOR,
                                             GL_SRC_ALPHA,
                                             GL_ONE_MINUS_SRC_ALPHA,
                                             GL_DST_ALPHA,
                                             GL_ONE_MINUS_DST_ALPHA,
                                             GL_DST_COLOR,
                                             GL_ONE_MINUS_DST_COLOR,
                                             GL_SRC_ALPHA_SATURATE};
    return factors[static_cast<std::size_t>(factor)];
}

bool zeroChangesNothing(const Blend& blend) {
    return blend.destination == BlendFactor::One || blend.destination == BlendFactor::OneMinusSourceAlpha ||
           blend.destination == BlendFactor::OneMinusSourceColor;
}

}  // namespace

void DrawPass::begin(const View& view) {
    camera_.clipFromWorld = view.clipFromView * view.viewFromWorld;
    // Lengths, not signs, so that sprites stay upright under a flipped projection and follow a scaled view.
    for (int axis = 0; axis < 2; ++axis) {
        camera_.clipPerUnit[axis] = glm::length(glm::vec2(glm::row(view.clipFromView, axis))) *
                                    glm::length(glm::vec3(glm::row(view.viewFromWorld, axis)));
    }
    camera_.clipPerPixel = 2.0F / glm::vec2(view.viewportSize);
    camera_.pixelRatio = view.pixelRatio;
    cameraBlock_.stream(std::as_bytes(std::span(&camera_, 1)));
    cameraBlock_.context().BindBufferBase(GL_UNIFORM_BUFFER, cameraBinding, cameraBlock_.name());
}

void DrawPass::draw(const LoadedEffect& loaded) {
    for (std::size_t i = 0; i < loaded.pools.size(); ++i) {
        if (loaded.ribbons[i]) draw(loaded, loaded.effect.emitters[i], *loaded.ribbons[i]);
        draw(loaded, loaded.effect.emitters[i], loaded.pools[i]);
    }
}

/// Both give the same picture, so a guess from the size at each emitter is enough.
bool DrawPass::needsQuads(const Emitter& emitter, const std::vector<Instance*>& instances) const {
    if (!zeroChangesNothing(emitter.look.blend)) return true;
    const float size = extremes(emitter.look.size).max;
    if (emitter.look.sizeUnit == SizeUnit::Pixels) return size * camera_.pixelRatio > widestTriangleSprite;
    const glm::vec4 depthFromWorld = glm::row(camera_.clipFromWorld, 3);
    return std::any_of(instances.begin(), instances.end(), [&](const Instance* instance) {
        const Placement& placement = instance->journey.placement;
        const float depth = glm::dot(depthFromWorld, placement.worldFromLocal * glm::vec4(emitter.birth.position, 1));
        return size * placement.scale() * camera_.clipPerUnit.y >
               widestTriangleSprite * camera_.clipPerPixel.y * std::abs(depth);
    });
}

void DrawPass::draw(const LoadedEffect& loaded, const Emitter& emitter, const Pool& pool) {
    gl::Workload work;
    for (const Instance* instance : loaded.instances) work.add(pool.segmentOf(*instance).size());
    if (work.items == 0) return;

    const bool quads = pool.material.recipe.features.isRibbon || needsQuads(emitter, loaded.instances);
    sprites_.begin(work);
    for (const Instance* instance : loaded.instances) {
        const Segment& segment = pool.segmentOf(*instance);
        sprites_.add({.offset = 0,
                      .count = segment.size(),
                      .first = segment.start,
                      .firstId = static_cast<glsl::uint>(segment.firstId),
                      .seed = pool.seedFor(*instance),
                      .quads = quads ? 1U : 0U,
                      .sizeScale = instance->journey.placement.scale(),
                      .origin = instance->journey.placement.worldFromLocal[3]});
    }

    const Blend& blend = emitter.look.blend;
    gl::Context& gl = cameraBlock_.context();
    (emitter.look.depthTest ? gl.Enable : gl.Disable)(GL_DEPTH_TEST);
    gl::setBlending(gl, glFactor(blend.source), glFactor(blend.destination));
    pool.material.use(pool.material.draw, pool.simulation->records());
    rows_.upload(sprites_);
    rows_.draw(sprites_.draws(), GL_TRIANGLES, quads ? 6 : 3);
}

}  // namespace spindrift
