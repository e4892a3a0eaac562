#include "rendering/renderer.hpp"

#include "gl/draw_target.hpp"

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
    if (auto white = gl::ImageTexture::create(shared.gl, {1, 1, {255, 255, 255, 255}})) {
        textures_.white = white_.emplace(std::move(*white)).name();
    }
}

GLuint Renderer::lentTexture(const std::string& name) const {
    return textures_.byName.contains(name) ? textures_.byName.at(name) : 0;
}

Status Renderer::draw(std::span<Drawable> drawables, const View& view, const HostWorld& world) {
    const gl::DrawTarget target(shared_.gl, view.framebuffer);
    view_.set(view, world, target.isMultisampled());
    list_.fill(drawables, view_.camera(), {textures_, view.layers, target.isMultisampled()});
    Status sorted = sorter_.sort(list_, view_);
    if (!sorted) std::erase_if(list_.draws, [](const DrawCall& draw) { return draw.first->isSorted(); });
    if (list_.draws.empty()) return sorted;

    rows_.clear();
    for (DrawCall& draw : list_.draws) addRows(draw);
    stream_.upload(rows_.rows());
    view_.bind();
    std::optional<gl::StateGuard> mixing;
    for (const DrawCall& draw : list_.draws) {
        const Piece& first = *draw.first;
        const gl::TexelBuffer& records = first.isSorted() ? sorter_.records() : first.resources().pool->front();
        setState(draw, {.records = &records, .parentsOrOrder = &sorter_.order(), .framesOrRows = &sorter_.rows()},
                 mixing);
        stream_.drawTriangles(rows_.draws(draw.group), draw.verticesPerRecord);
        if (!first.treeNode().isRibbon) shared_.gl.counted.recordsDrawn += draw.records;
    }
    list_.draws.clear();
    return sorted;
}

void Renderer::addRows(DrawCall& draw) {
    std::span<const glsl::DrawItem> items = list_.itemsOf(draw);

    // The order stands in for the rows of a sorted draw, so one job goes through all of it.
    glsl::DrawItem all = items.front();
    all.first = draw.firstInOrder;
    all.count = static_cast<glsl::uint>(draw.records);
    if (draw.first->isSorted()) items = {&all, 1};

    gl::Workload work;
    for (const glsl::DrawItem& item : items) work.add(item.count);
    rows_.begin(work, std::numeric_limits<GLsizei>::max() / draw.verticesPerRecord);
    for (glsl::DrawItem item : items) {
        item.vertices = draw.verticesPerRecord;
        rows_.add(item);
    }
    draw.group = rows_.group();
}

/// The host's state in the further texture units is saved only once a program needs those.
void Renderer::setState(const DrawCall& draw, ProgramInputs inputs, std::optional<gl::StateGuard>& mixing) {
    gl::Context& gl = shared_.gl;
    const Piece& piece = *draw.first;
    (piece.material.depthTest ? gl.Enable : gl.Disable)(GL_DEPTH_TEST);
    gl.DepthMask(piece.writesDepth() ? GL_TRUE : GL_FALSE);
    gl::setBlending(gl, glFactor(piece.material.blend.source), glFactor(piece.material.blend.destination));
    inputs.emitter = &piece.effect->resources.emitters[piece.treeNode().emitter];
    inputs.bulkDataIsInTable = piece.isSorted() && canMix(piece.emitter());
    shared_.use(draw.program, inputs);

    if (draw.program->textureSlots > 1 && !mixing) mixing.emplace(gl, gl::StateGuard::Work::Mixing);
    for (int slot = 0; slot < draw.program->textureSlots; ++slot) {
        const GLuint texture = draw.textures[slot] != 0 ? draw.textures[slot] : textures_.white;
        gl::bindTexture(gl, unitOfSprite(slot), GL_TEXTURE_2D, texture);
    }
}

void Renderer::warmUp(const LoadedEffect& effect, WarmUpAllowance& allowance) {
    view_.set({}, HostWorld());
    sorter_.warmUp(effect.resources, view_, allowance);
    view_.bind();
    const LentTextures noneLent{.white = textures_.white};
    std::optional<gl::StateGuard> mixing;
    for (std::size_t t = 0; t < effect.compiled.trees.size(); ++t) {
        for (std::size_t n = 0; n < effect.compiled.trees[t].nodes.size(); ++n) {
            const Piece piece{&effect, nullptr, t, n, {}, materialOf(effect, t, n, noneLent)};
            glsl::DrawItem padding{};
            padding.block = effect.resources.emitters[piece.treeNode().emitter].block.first();
            const bool mayMix = piece.isSorted() && canMix(piece.emitter());
            for (const Program& program : {piece.resources().draw, mayMix ? effect.resources.drawMixed : nullptr}) {
                if (!program || !allowance.admits(program)) continue;
                stream_.upload(std::span<const glsl::DrawItem>(&padding, 1));
                setState({&piece, program, {piece.material.texture}}, {}, mixing);
                stream_.warmUp();
            }
        }
    }
}

}  // namespace spindrift
