#include "rendering/low_resolution_layer.hpp"

#include <algorithm>

namespace spindrift {

bool LowResolutionLayer::begin(const View& view, const HostWorld& world, gl::DrawTarget& target) {
    draws_.clear();
    cells_ = {};
    const int divisor = view.lowResolutionDivisor;
    if (divisor == 1 || !target.describe() || target.describe()->size != view.viewportSize) return false;
    target_ = *target.describe();
    size_ = (target_.size + divisor - 1) / divisor;
    View reduced = view;
    reduced.viewportSize = size_;
    reduced.pixelRatio /= static_cast<float>(divisor);
    view_.set(reduced, world);
    return true;
}

void LowResolutionLayer::add(const DrawCall& draw) {
    draws_.push_back(&draw);
    cells_.include(draw.cells);
}

void LowResolutionLayer::flush() {
    if (draws_.empty()) return;
    const auto asksForDepth = [](const DrawCall* draw) { return draw->first->state.depthTest; };
    const bool testsDepth = target_.depth && std::any_of(draws_.begin(), draws_.end(), asksForDepth);
    const Status drawn = drawLayer(testsDepth);
    fullView_.bind();
    if (drawn) {
        upsample(testsDepth);
    } else {
        for (const DrawCall* draw : draws_) issuer_.drawTriangles(*draw);
    }
    draws_.clear();
    cells_ = {};
}

Status LowResolutionLayer::drawLayer(bool testsDepth) {
    // Upsampling reads one texel beyond the cells.
    gl::PixelBox texels{size_, {0, 0}};
    cells_.forEachRectangle([&](const glm::ivec2& first, const glm::ivec2& end) {
        texels = {glm::min(texels.first, glm::max(first * size_ / ScreenCells::perSide - 2, 0)),
                  glm::max(texels.end, glm::min(end * size_ / ScreenCells::perSide + 2, size_))};
    });
    gl::Context& gl = shared_.gl;
    const gl::StateGuard guard(gl, gl::StateGuard::Work::Redirecting);
    const gl::PixelBox pixels{texels.first * target_.size / size_, texels.end * target_.size / size_};
    ScratchTargets::Layer& layer = targets_.layer();
    Status room = testsDepth ? targets_.depth().copy(target_, pixels) : Status();
    if (room) room = layer.color.attach(layer.framebuffer.get(), target_.color, size_);
    // Depth that an earlier view left attached must not hide anything in one that has none.
    if (room && target_.depth) room = layer.depth.attach(layer.framebuffer.get(), *target_.depth, size_);
    if (room && !target_.depth) layer.depth.detach();
    if (!room) return room;

    if (testsDepth) {
        const glm::ivec2 from = target_.origin + pixels.first;
        const glm::ivec2 to = target_.origin + pixels.end;
        gl.BindFramebuffer(GL_READ_FRAMEBUFFER, targets_.depth().framebuffer());
        gl.BlitFramebuffer(from.x, from.y, to.x, to.y, texels.first.x, texels.first.y, texels.end.x, texels.end.y,
                           GL_DEPTH_BUFFER_BIT, GL_NEAREST);
    }
    constexpr std::array<GLfloat, 4> clear{};
    gl.Viewport(0, 0, size_.x, size_.y);
    gl.ClearBufferfv(GL_COLOR, 0, clear.data());
    view_.bind();
    for (const DrawCall* draw : draws_) issuer_.drawTriangles(*draw, true);
    return {};
}

void LowResolutionLayer::upsample(bool testsDepth) {
    const Program& program = draws_.front()->first->effect->resources.upsample;
    const ScratchTargets::Layer& layer = targets_.layer();
    use(program, layer.color.name(), testsDepth ? layer.depth.name() : issuer_.white(),
        testsDepth ? targets_.depth().texture() : issuer_.white());
    const auto pixelAt = [&](const glm::ivec2& cell) { return cell * target_.size / ScreenCells::perSide; };
    cells_.forEachRectangle([&](const glm::ivec2& first, const glm::ivec2& end) {
        glsl::ScreenPass pass = screenPassOver({pixelAt(first), pixelAt(end)}, target_);
        if (testsDepth) pass.depthFunction = target_.depthFunction & glsl::passesAlways;
        const glm::uvec2 tiles = (pass.pixels + glsl::pixelsPerTile - 1U) / glsl::pixelsPerTile;
        issuer_.cover(program, pass, GL_ONE_MINUS_SRC_ALPHA, tiles.x * tiles.y);
    });
}

void LowResolutionLayer::use(const Program& program, GLuint color, GLuint depth, GLuint targetDepth) {
    gl::Context& gl = shared_.gl;
    gl::useProgram(gl, program->executable.name.get());
    gl::bindTexture(gl, layerColorUnit, GL_TEXTURE_2D, color, sampler_.get());
    gl::bindTexture(gl, layerDepthUnit, GL_TEXTURE_2D, depth);
    gl::bindTexture(gl, targetDepthUnit, GL_TEXTURE_2D, targetDepth);
}

void LowResolutionLayer::warmUp(const Program& program) {
    use(program, issuer_.white(), issuer_.white(), issuer_.white());
    issuer_.cover(program, screenPassOver({}, {.size = {1, 1}}), GL_ONE_MINUS_SRC_ALPHA);
}

}  // namespace spindrift
