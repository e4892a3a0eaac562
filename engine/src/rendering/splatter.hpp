#pragma once

#include "rendering/draw_issuer.hpp"

namespace spindrift {

/// Draws crowds of tiny additive sprites with a compute shader, as shaders/render/splat.comp describes.
class Splatter {
public:
    Splatter(SharedResources& shared, DrawIssuer& issuer, ScratchTargets& targets)
        : shared_(shared), issuer_(issuer), targets_(targets), sums_(shared.gl, GL_DYNAMIC_COPY) {}

    /// Returns false, having drawn nothing, where triangles are quicker or the picture would differ from theirs.
    bool draw(const DrawCall& draw, gl::DrawTarget& target, const glm::ivec2& viewportSize);
    /// Runs the programs of a draw that has only padding, as far as the allowance goes.
    void warmUp(const DrawCall& draw, WarmUpAllowance& allowance);
    void trim(double now) { sums_.trim(now); }

private:
    Status clearSums(std::size_t texels);
    void splat(const DrawCall& draw, const glsl::ScreenPass& pass, GLuint depth);
    void resolve(const DrawCall& draw, const glsl::ScreenPass& pass);

    SharedResources& shared_;
    DrawIssuer& issuer_;
    ScratchTargets& targets_;
    ScratchBuffer sums_;
};

}  // namespace spindrift
