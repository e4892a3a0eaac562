#pragma once

#include "gl/render_texture.hpp"

namespace spindrift {

/// The textures that a view draws or copies into on its way to the host's framebuffer. They are made when first needed,
/// and go once no view has needed any for a while.
class ScratchTargets {
public:
    struct Layer {
        gl::RenderTexture color;
        gl::RenderTexture depth;
        gl::FramebufferName framebuffer;
    };

    explicit ScratchTargets(gl::Context& gl) : gl_(gl) {}

    gl::DepthCopy& depth() {
        isInUse_ = true;
        return depth_ ? *depth_ : depth_.emplace(gl_);
    }
    Layer& layer() {
        isInUse_ = true;
        if (!layer_) layer_.emplace(Layer{gl::RenderTexture(gl_), gl::RenderTexture(gl_), gl::FramebufferName(gl_)});
        return *layer_;
    }

    void trim(double now) {
        constexpr double keptSeconds = 3;
        if (std::exchange(isInUse_, false)) lastUse_ = now;
        if (now - lastUse_ < keptSeconds) return;
        depth_.reset();
        layer_.reset();
    }

private:
    gl::Context& gl_;
    std::optional<gl::DepthCopy> depth_;
    std::optional<Layer> layer_;
    bool isInUse_ = false;
    double lastUse_ = 0;
};

}  // namespace spindrift
