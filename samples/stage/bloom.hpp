#pragma once

#include "stage/render_target.hpp"
#include "stage/screen_shader.hpp"

#include <array>
#include <memory>
#include <utility>

namespace spindrift::samples {

/// Makes a frame's bright light bleed, by blurring it down a pyramid of targets and adding it up again.
class Bloom {
public:
    static Result<std::unique_ptr<Bloom>> create(Api api);
    Bloom(ScreenShader blur, ScreenShader composite) : blur_(std::move(blur)), composite_(std::move(composite)) {}

    Status resize(glm::ivec2 size);
    /// Draw the frame into this target.
    const RenderTarget& frame() const { return frame_; }
    /// Draws the frame and its bloom into the destination, and leaves that bound.
    void present(const SavedFramebuffer& destination, float strength) const;

private:
    void blur(const RenderTarget& from, const RenderTarget& to, float threshold) const;

    ScreenShader blur_;
    ScreenShader composite_;
    RenderTarget frame_;
    std::array<RenderTarget, 4> pyramid_;
};

}  // namespace spindrift::samples
