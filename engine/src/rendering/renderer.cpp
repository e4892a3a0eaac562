#include "rendering/renderer.hpp"

#include "gl/state_guard.hpp"

namespace spindrift {
namespace {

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

}  // namespace

Renderer::Renderer(SharedResources& shared, gl::Feedback& feedback)
    : shared_(shared), view_(shared.gl), sorter_(shared, feedback), stream_(shared.gl) {
    if (auto white = gl::ImageTexture::create(shared.gl, {1, 1, {255, 255, 255, 255}})) white_ = std::move(*white);
}

Status Renderer::draw(std::span<LoadedEffect* const> effects, const View& view) {
    view_.set(view);
    list_.fill(effects, view_.camera());
    Status sorted = sorter_.sort(list_, view_);
    if (!sorted) std::erase_if(list_.draws, [](const NodeDraw& draw) { return draw.isSorted(); });
    if (list_.draws.empty()) return sorted;

    rows_.clear();
    for (NodeDraw& draw : list_.draws) addRows(draw);
    stream_.upload(rows_.rows());
    view_.bind();
    for (const NodeDraw& draw : list_.draws) {
        setState(draw,
                 {&draw.effect->resources.emitters[draw.node->emitter], &draw.resources->pool->front(),
                  &sorter_.order(), &sorter_.rows()},
                 lentTextureOf(draw.emitter()));
        stream_.drawTriangles(rows_.draws(draw.group), draw.verticesPerRecord());
        if (!draw.node->isRibbon) shared_.gl.counted.recordsDrawn += draw.records;
    }
    return sorted;
}

void Renderer::addRows(NodeDraw& draw) {
    std::span<const glsl::DrawItem> items = list_.itemsOf(draw);
    // The order stands in for the rows of a sorted draw, so one job goes through all of it.
    glsl::DrawItem all = items.front();
    all.first = draw.firstInOrder;
    all.count = static_cast<glsl::uint>(draw.records);
    if (draw.isSorted()) items = {&all, 1};

    gl::Workload work;
    for (const glsl::DrawItem& item : items) work.add(item.count);
    rows_.begin(work, std::numeric_limits<GLsizei>::max() / draw.verticesPerRecord());
    for (glsl::DrawItem item : items) {
        item.usesQuads = draw.usesQuads ? 1 : 0;
        rows_.add(item);
    }
    draw.group = rows_.group();
}

GLuint Renderer::lentTextureOf(const CompiledEmitter& emitter) const {
    const auto lent =
        emitter.render.lentTexture ? lentTextures_.find(*emitter.render.lentTexture) : lentTextures_.end();
    return lent != lentTextures_.end() ? lent->second : 0;
}

void Renderer::setState(const NodeDraw& draw, const ProgramInputs& inputs, GLuint lentTexture) {
    gl::Context& gl = shared_.gl;
    const RenderState& render = draw.emitter().render;
    (render.depthTest ? gl.Enable : gl.Disable)(GL_DEPTH_TEST);
    gl.DepthMask(draw.emitter().features.writesDepth && !draw.node->isRibbon ? GL_TRUE : GL_FALSE);
    gl::setBlending(gl, glFactor(render.blend.source), glFactor(render.blend.destination));
    shared_.use(draw.resources->draw, inputs);
    const std::optional<gl::ImageTexture>& image = inputs.emitter->image ? inputs.emitter->image : white_;
    gl::bindTexture(gl, spriteUnit, GL_TEXTURE_2D, lentTexture != 0 ? lentTexture : image ? image->name() : 0);
}

void Renderer::warmUp(const LoadedEffect& effect) {
    view_.set({});
    sorter_.warmUp(effect.resources, view_);
    view_.bind();
    for (std::size_t t = 0; t < effect.compiled.trees.size(); ++t) {
        for (std::size_t n = 0; n < effect.compiled.trees[t].nodes.size(); ++n) {
            const NodeDraw draw{&effect, &effect.compiled.trees[t].nodes[n], &effect.resources.trees[t][n]};
            const EmitterResources& emitter = effect.resources.emitters[draw.node->emitter];
            glsl::DrawItem padding{};
            padding.block = emitter.block.first();
            stream_.upload(std::span<const glsl::DrawItem>(&padding, 1));
            setState(draw, {&emitter}, 0);
            stream_.warmUp();
        }
    }
}

}  // namespace spindrift
