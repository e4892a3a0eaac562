#pragma once

#include "rendering/draw_issuer.hpp"

namespace spindrift {

/// Gathers draws that ask for low resolution, makes them in a smaller target, and lays that over the host's. They wait
/// until a draw at full resolution would overlap them, so the order of drawing holds.
class LowResolutionLayer {
public:
    LowResolutionLayer(SharedResources& shared, DrawIssuer& issuer, ScratchTargets& targets, SceneView& fullView)
        : shared_(shared),
          issuer_(issuer),
          targets_(targets),
          fullView_(fullView),
          view_(shared.gl),
          sampler_(gl::smoothSampler(shared.gl)) {}

    /// Starts a view. Returns false if its draws must all have full resolution.
    bool begin(const View& view, const HostWorld& world, gl::DrawTarget& target);
    void add(const DrawCall& draw);
    bool overlaps(const DrawCall& draw) const { return !draws_.empty() && cells_.overlaps(draw.cells); }
    /// Draws all that waits.
    void flush();
    void warmUp(const Program& program);

private:
    Status drawLayer(bool testsDepth);
    void upsample(bool testsDepth);
    void use(const Program& program, GLuint color, GLuint depth, GLuint targetDepth);

    SharedResources& shared_;
    DrawIssuer& issuer_;
    ScratchTargets& targets_;
    SceneView& fullView_;
    SceneView view_;
    gl::SamplerName sampler_;
    gl::TargetDescription target_;
    glm::ivec2 size_{0};
    std::vector<const DrawCall*> draws_;
    ScreenCells cells_;
};

}  // namespace spindrift
