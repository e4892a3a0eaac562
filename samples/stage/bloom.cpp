#include "stage/bloom.hpp"

#include <glm/common.hpp>

namespace spindrift::samples {
namespace {

/// Only light above this level blooms.
constexpr float bloomThreshold = 0.5F;

}  // namespace

Result<std::unique_ptr<Bloom>> Bloom::create(Api api) {
    Result<ScreenShader> blur = ScreenShader::create(api, "blur.frag");
    if (!blur) return blur.errors();
    Result<ScreenShader> composite = ScreenShader::create(api, "composite.frag");
    if (!composite) return composite.errors();
    return std::make_unique<Bloom>(*std::move(blur), *std::move(composite));
}

Status Bloom::resize(glm::ivec2 size) {
    // Four bilinear taps cover four by four pixels, so the pyramid can start at a quarter of the size.
    int divisor = 4;
    for (RenderTarget& level : pyramid_) {
        if (Status resized = level.resize(glm::max(size / divisor, 1), true); !resized) return resized;
        divisor *= 2;
    }
    return frame_.resize(size, true);
}

void Bloom::blur(const RenderTarget& from, const RenderTarget& to, float threshold) const {
    to.bind();
    blur_.setTexture("source", 0, from.color());
    glUniform1f(blur_.uniform("threshold"), threshold);
    blur_.draw();
}

void Bloom::present(const SavedFramebuffer& destination, float strength) const {
    blur_.use();
    blur(frame_, pyramid_.front(), bloomThreshold);
    for (std::size_t i = 1; i < pyramid_.size(); ++i) blur(pyramid_[i - 1], pyramid_[i], 0);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
    for (std::size_t i = pyramid_.size() - 1; i > 0; --i) blur(pyramid_[i], pyramid_[i - 1], 0);
    glDisable(GL_BLEND);

    destination.bind();
    composite_.use();
    composite_.setTexture("frame", 0, frame_.color());
    composite_.setTexture("glow", 1, pyramid_.front().color());
    glUniform1f(composite_.uniform("strength"), strength);
    composite_.draw();
}

}  // namespace spindrift::samples
