#include "rendering/draw_issuer.hpp"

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

std::span<const glm::uvec4> texelsOf(const glsl::ScreenPass& pass) {
    return gl::asTexels(std::span(&pass, 1));
}

}  // namespace

gl::PixelBox pixelsOf(const Footprint& footprint, const glm::ivec2& size) {
    const glm::vec2 half = 0.5F * glm::vec2(size);
    return {glm::max(glm::ivec2((footprint.min + 1.0F) * half), 0),
            glm::min(glm::ivec2(glm::ceil((footprint.max + 1.0F) * half)), size)};
}

glsl::ScreenPass screenPassOver(const gl::PixelBox& box, const gl::TargetDescription& target) {
    glsl::ScreenPass pass{};
    pass.firstPixel = box.first;
    pass.pixels = box.size();
    pass.viewportOrigin = target.origin;
    pass.viewportSize = target.size;
    pass.depthFunction = glsl::passesAlways;
    return pass;
}

DrawIssuer::DrawIssuer(SharedResources& shared, const DepthSorter& sorter, const SceneView& view)
    : shared_(shared), sorter_(sorter), view_(view), stream_(shared.gl) {
    stream_.preparePolygons();
    if (auto white = gl::ImageTexture::create(shared.gl, {1, 1, {255, 255, 255, 255}})) white_ = std::move(*white);
}

void DrawIssuer::upload(DrawList& list) {
    rows_.clear();
    for (DrawCall& draw : list.draws) {
        std::span<const glsl::DrawItem> items = list.itemsOf(draw);

        // The order stands in for the rows of a sorted draw, so one job goes through all of it.
        glsl::DrawItem all = items.front();
        all.first = draw.firstInOrder;
        all.count = static_cast<glsl::uint>(draw.records);
        if (draw.first->isSorted()) items = {&all, 1};

        gl::Workload work;
        for (const glsl::DrawItem& item : items) work.add(item.count);
        rows_.begin(work, std::numeric_limits<GLsizei>::max() / draw.verticesPerElement);
        for (const glsl::DrawItem& item : items) rows_.add(item);
        draw.group = rows_.group();
    }
    stream_.upload(rows_.rows());
}

void DrawIssuer::uploadPadding(DrawCall& draw) {
    const Piece& piece = *draw.first;
    glsl::DrawItem padding{};
    padding.block = piece.effect->resources.emitters[piece.treeNode().emitter].block.first();
    padding.count = 1;
    rows_.clear();
    rows_.begin({1, 1, 1});
    rows_.add(padding);
    draw.group = rows_.group();
    padding.count = 0;
    stream_.upload(std::span<const glsl::DrawItem>(&padding, 1));
}

void DrawIssuer::use(const DrawCall& draw, const Program& program) {
    const Piece& piece = *draw.first;
    ProgramInputs inputs{.emitter = &piece.effect->resources.emitters[piece.treeNode().emitter],
                         .bulkDataIsInTable = piece.isSorted() && canMix(piece.emitter())};
    if (draw.records > 0) {
        inputs.records = piece.isSorted() ? &sorter_.records() : &piece.resources().pool->front();
        inputs.parentsOrOrder = &sorter_.order();
        inputs.framesOrRows = &sorter_.rows();
    }
    shared_.use(program, inputs);
    if (program->mayDistort) view_.bindColor();
    for (int slot = 0; slot < program->textureSlots; ++slot)
        gl::bindTexture(shared_.gl, unitOfSprite(slot), GL_TEXTURE_2D,
                        draw.textures[slot] != 0 ? draw.textures[slot] : white());
}

void DrawIssuer::setState(const DrawCall& draw, bool isInLayer) {
    const Piece& piece = *draw.first;
    const GLenum source = glFactor(piece.state.blend.source);
    const GLenum destination = glFactor(piece.state.blend.destination);
    const bool coversNothing = isInLayer && destination == GL_ONE;
    gl::setDepth(shared_.gl, piece.state.depthTest, piece.writesDepth());
    gl::setBlending(shared_.gl, {source, destination, coversNothing ? GL_ZERO : source, destination});
    use(draw, draw.program);
}

void DrawIssuer::drawTriangles(const DrawCall& draw, bool isInLayer) {
    setState(draw, isInLayer);
    stream_.drawTriangles(draw.program->executable, rows_.draws(draw.group),
                          draw.isStrip ? GL_TRIANGLE_STRIP : GL_TRIANGLES, draw.verticesPerElement);
}

void DrawIssuer::warmUp(const DrawCall& draw) {
    setState(draw, false);
    stream_.warmUp();
}

void DrawIssuer::dispatch(const DrawCall& draw, const Program& program, const glsl::ScreenPass& pass,
                          const gl::Buffer& target) {
    const gl::StateGuard guard(shared_.gl, gl::StateGuard::Work::Computing);
    program->executable.setArguments(texelsOf(pass));
    stream_.dispatch(program->executable, rows_.draws(draw.group), target);
}

void DrawIssuer::cover(const Program& program, const glsl::ScreenPass& pass, GLenum destination, std::uint32_t quads) {
    gl::setDepth(shared_.gl, false, false);
    gl::setBlending(shared_.gl, {GL_ONE, destination, GL_ONE, destination});
    program->executable.setArguments(texelsOf(pass));
    stream_.drawTriangles(program->executable, {{{0, 1, quads}}}, GL_TRIANGLES, gl::quadVertices);
}

}  // namespace spindrift
