#include "runtime/draw_pass.hpp"

#include "gl/pacer.hpp"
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

glsl::Sprites rowFor(const LoadedEffect& loaded, std::size_t emitter, const Pool& pool, const Instance& instance) {
    const Segment& segment = pool.segmentOf(instance);
    const glm::mat4& worldFromLocal = instance.journey.worldFromLocal.after;
    const Placement here{instance.journey.isLocal(loaded.rootOf(pool)) ? glm::mat4(1) : worldFromLocal};
    glsl::Sprites row{};
    row.count = segment.size();
    row.first = segment.start;
    row.firstId = static_cast<glsl::uint>(segment.firstId);
    row.seed = pool.seedFor(instance);
    row.tuning = instance.tuning;
    row.sizeScale = scaleOf(worldFromLocal);
    row.origin = here.worldFromLocal[3];
    row.tint = instance.tint;
    row.worldFromRecords = glm::mat4x3(loaded.worldFromRecords(pool, instance));
    row.time = static_cast<float>(static_cast<glsl::uint>(ticksAt(instance.journey.end)) / ticksPerSecond);
    if (const std::optional<Orbit>& orbit = instance.described(loaded.effect).emitters[emitter].motion.orbit) {
        row.orbitAxis = here.worldNormal(orbit->axis);
        row.orbitCenter = here.worldFromLocal * glm::vec4(orbit->center, 1);
    }
    return row;
}

}  // namespace

Status DrawPass::draw(const LoadedEffect& loaded) {
    for (std::size_t i = 0; i < loaded.pools.size(); ++i) {
        seen_.clear();
        for (const Instance* instance : loaded.instances) {
            const bool empty = instance->tracks[loaded.pools[i].family].isEmpty();
            if (!empty && mayBeSeen(loaded, i, *instance, view_.camera())) seen_.push_back(instance);
        }
        Status drawn = loaded.ribbons[i] ? draw(loaded, i, *loaded.ribbons[i]) : Status();
        if (drawn) drawn = draw(loaded, i, loaded.pools[i]);
        if (!drawn) return blame(i, drawn);
    }
    return {};
}

/// Both give the same picture, so a guess from the size at each emitter is enough.
bool DrawPass::needsQuads(const LoadedEffect& loaded, std::size_t emitter) const {
    const Emitter& described = loaded.effect.emitters[emitter];
    const Look& look = described.look;
    const glsl::Camera& camera = view_.camera();
    const bool plain = std::holds_alternative<FaceCamera>(look.facing) && !look.depthWrite && !described.hooks.shade;
    if (!plain || !zeroChangesNothing(look.blend)) return true;
    const float size = extremes(look.size).max;
    if (look.sizeUnit == SizeUnit::Pixels) return size * camera.pixelRatio > widestTriangleSprite;
    const glm::vec4 depthFromWorld = glm::row(camera.clipFromWorld, 3);
    return std::any_of(seen_.begin(), seen_.end(), [&](const Instance* instance) {
        const glm::mat4& worldFromLocal = instance->journey.worldFromLocal.after;
        const float depth = std::abs(glm::dot(depthFromWorld, worldFromLocal * glm::vec4(described.birth.position, 1)));
        return size * scaleOf(worldFromLocal) * camera.clipPerUnit.y >
               widestTriangleSprite * camera.clipPerPixel.y * depth;
    });
}

void DrawPass::setState(const Look& look, const Pool& pool) {
    gl::Context& gl = gl_;
    (look.depthTest ? gl.Enable : gl.Disable)(GL_DEPTH_TEST);
    gl.DepthMask(pool.material.recipe.features.writesDepth ? GL_TRUE : GL_FALSE);
    view_.bind();
    gl::setBlending(gl, glFactor(look.blend.source), glFactor(look.blend.destination));
    pool.material.use(pool.material.draw, pool.simulation->records());
    if (const auto* sprite = std::get_if<TextureSprite>(&look.sprite)) {
        const auto lent = lentTextures_.find(sprite->name);
        if (lent != lentTextures_.end() && lent->second != 0)
            gl::bindTexture(gl, imageUnit, GL_TEXTURE_2D, lent->second);
    }
}

void DrawPass::submit(int verticesPerItem) {
    rows_.upload(sprites_.rows());
    const std::uint32_t itemsPerFlush = (gl_.has.verticesPerFlush + verticesPerItem - 1) / verticesPerItem;
    if (itemsPerFlush == 0 || sprites_.items() <= itemsPerFlush) {
        return rows_.draw(sprites_.draws(), GL_TRIANGLES, verticesPerItem);
    }
    gl::Pacer pacer(gl_);
    for (const gl::Draw& draw : sprites_.draws()) {
        gl::forEachPiece(draw, itemsPerFlush, [&](const gl::Draw& piece) {
            rows_.draw({&piece, 1}, GL_TRIANGLES, verticesPerItem);
            pacer.flush();
        });
    }
}

Status DrawPass::draw(const LoadedEffect& loaded, std::size_t emitter, const Pool& pool) {
    gl::Workload work;
    for (const Instance* instance : seen_) work.add(pool.segmentOf(*instance).size());
    if (work.items == 0) return {};

    const glsl::Features& features = pool.material.recipe.features;
    const bool quads = features.isRibbon || needsQuads(loaded, emitter);
    const int verticesPerItem = features.meshCorners > 0 ? features.meshCorners : quads ? 6 : 3;
    const std::size_t longestSlice = std::numeric_limits<GLsizei>::max() / verticesPerItem;
    sprites_.begin(work, longestSlice);
    for (const Instance* instance : seen_) {
        glsl::Sprites row = rowFor(loaded, emitter, pool, *instance);
        row.quads = quads ? 1 : 0;
        sprites_.add(row);
    }
    if (features.isSorted) {
        if (Status sorted = sorter_.sort(pool, sprites_, view_); !sorted) return sorted;
        // The order stands in for the rows, so one job goes through all of it.
        glsl::Sprites all = sprites_.rows().front();
        all.count = static_cast<glsl::uint>(sprites_.items());
        sprites_.begin({1, all.count, all.count}, longestSlice);
        sprites_.add(all, false);
    }

    setState(loaded.effect.emitters[emitter].look, pool);
    if (features.isSorted) sorter_.bind();
    submit(verticesPerItem);
    if (!features.isRibbon) gl_.counted.recordsDrawn += work.items;
    return {};
}

}  // namespace spindrift
