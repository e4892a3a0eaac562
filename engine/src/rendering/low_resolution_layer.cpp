#include "rendering/low_resolution_layer.hpp"

#include <algorithm>

namespace spindrift {
namespace {

/// A sprite is never drawn under three texels wide, and upsampling spreads it by one more. Footprints allow for that
/// only in pixels.
constexpr int spreadTexels = 3;

gl::PixelBox widened(const gl::PixelBox& box, int margin, const glm::ivec2& size) {
    return {glm::max(box.first - margin, 0), glm::min(box.end + margin, size)};
}

}  // namespace

bool LowResolutionLayer::begin(const View& view, const HostWorld& world, gl::DrawTarget& target) {
    draws_.clear();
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
    if (draws_.empty()) {
        footprint_ = draw.footprint;
        cells_ = {};
    }
    draws_.push_back(&draw);
    footprint_.include(draw.footprint);
    cells_.include(draw.cells);
}

void LowResolutionLayer::flush() {
    if (draws_.empty()) return;
    const bool testsDepth = target_.depth && std::any_of(draws_.begin(), draws_.end(), [](const DrawCall* draw) {
                                return draw->first->state.depthTest;
                            });
    const gl::PixelBox drawn = widened(pixelsOf(footprint_, size_), spreadTexels, size_);
    const Status drawnLayer = drawLayer(widened(drawn, 1, size_), testsDepth);
    fullView_.bind();
    if (drawnLayer) {
        glsl::ScreenPass pass =
            screenPassOver({drawn.first * target_.size / size_, drawn.end * target_.size / size_}, target_);
        if (testsDepth) pass.depthFunction = 0;
        const ScratchTargets::Layer& layer = targets_.layer();
        upsample(draws_.front()->first->effect->resources.upsample, pass, layer.color.name(),
                 testsDepth ? layer.depth.name() : issuer_.white(),
                 testsDepth ? targets_.depth().texture() : issuer_.white());
    } else {
        for (const DrawCall* draw : draws_) issuer_.drawTriangles(*draw);
    }
    draws_.clear();
}

Status LowResolutionLayer::drawLayer(const gl::PixelBox& texels, bool testsDepth) {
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

void LowResolutionLayer::upsample(const Program& program, const glsl::ScreenPass& pass, GLuint color, GLuint depth,
                                  GLuint targetDepth) {
    gl::Context& gl = shared_.gl;
    gl::useProgram(gl, program->executable.name.get());
    gl::bindTexture(gl, layerColorUnit, GL_TEXTURE_2D, color);
    gl::bindTexture(gl, layerDepthUnit, GL_TEXTURE_2D, depth);
    gl::bindTexture(gl, targetDepthUnit, GL_TEXTURE_2D, targetDepth);
    issuer_.cover(program, pass, GL_ONE_MINUS_SRC_ALPHA);
}

void LowResolutionLayer::warmUp(const Program& program) {
    upsample(program, screenPassOver({}, {.size = {1, 1}}), issuer_.white(), issuer_.white(), issuer_.white());
}

}  // namespace spindrift
