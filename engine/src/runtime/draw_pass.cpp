#include "runtime/draw_pass.hpp"

#include "gl/state_guard.hpp"
#include "runtime/visibility.hpp"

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
        seen_.clear();
        for (const Instance* instance : loaded.instances) {
            const bool empty = instance->tracks[loaded.pools[i].family].isEmpty();
            if (!empty && mayBeSeen(loaded, i, *instance, camera_)) seen_.push_back(instance);
        }
        if (loaded.ribbons[i]) draw(loaded, i, *loaded.ribbons[i]);
        draw(loaded, i, loaded.pools[i]);
    }
}

/// Both give the same picture, so a guess from the size at each emitter is enough.
bool DrawPass::needsQuads(const LoadedEffect& loaded, std::size_t emitter) const {
    const Emitter& described = loaded.effect.emitters[emitter];
    if (!zeroChangesNothing(described.look.blend)) return true;
    const float size = extremes(described.look.size).max;
    if (described.look.sizeUnit == SizeUnit::Pixels) return size * camera_.pixelRatio > widestTriangleSprite;
    const glm::vec4 depthFromWorld = glm::row(camera_.clipFromWorld, 3);
    return std::any_of(seen_.begin(), seen_.end(), [&](const Instance* instance) {
        const glm::mat4& worldFromLocal = instance->journey.worldFromLocal.after;
        const float depth = std::abs(glm::dot(depthFromWorld, worldFromLocal * glm::vec4(described.birth.position, 1)));
        return size * scaleOf(worldFromLocal) * camera_.clipPerUnit.y >
               widestTriangleSprite * camera_.clipPerPixel.y * depth;
    });
}

void DrawPass::setState(const Look& look, const Pool& pool) const {
    gl::Context& gl = cameraBlock_.context();
    (look.depthTest ? gl.Enable : gl.Disable)(GL_DEPTH_TEST);
    gl::setBlending(gl, glFactor(look.blend.source), glFactor(look.blend.destination));
    pool.material.use(pool.material.draw, pool.simulation->records());
    if (const auto* sprite = std::get_if<TextureSprite>(&look.sprite)) {
        const auto lent = lentTextures_.find(sprite->name);
        if (lent != lentTextures_.end() && lent->second != 0)
            gl::bindTexture(gl, imageUnit, GL_TEXTURE_2D, lent->second);
    }
}

void DrawPass::draw(const LoadedEffect& loaded, std::size_t emitter, const Pool& pool) {
    gl::Workload work;
    for (const Instance* instance : seen_) work.add(pool.segmentOf(*instance).size());
    if (work.items == 0) return;

    const bool isRibbon = pool.material.recipe.features.isRibbon;
    const bool quads = isRibbon || needsQuads(loaded, emitter);
    sprites_.begin(work);
    for (const Instance* instance : seen_) {
        const Segment& segment = pool.segmentOf(*instance);
        const glm::mat4& worldFromLocal = instance->journey.worldFromLocal.after;
        sprites_.add(
            {.offset = 0,
             .count = segment.size(),
             .first = segment.start,
             .firstId = static_cast<glsl::uint>(segment.firstId),
             .seed = pool.seedFor(*instance),
             .tuning = instance->tuning,
             .quads = quads ? 1U : 0U,
             .sizeScale = scaleOf(worldFromLocal),
             .origin = instance->journey.isLocal(loaded.rootOf(pool)) ? glm::vec3(0) : glm::vec3(worldFromLocal[3]),
             .tint = instance->tint,
             .worldFromRecords = glm::mat4x3(loaded.worldFromRecords(pool, *instance))});
    }

    setState(loaded.effect.emitters[emitter].look, pool);
    rows_.upload(sprites_);
    rows_.draw(sprites_.draws(), GL_TRIANGLES, quads ? 6 : 3);
    if (!isRibbon) cameraBlock_.context().counted.recordsDrawn += work.items;
}

}  // namespace spindrift
