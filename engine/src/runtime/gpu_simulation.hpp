#pragma once

#include "gl/feedback.hpp"
#include "runtime/simulation.hpp"

namespace spindrift {

/// Steps records with the update shader, from one transform-feedback buffer into the other.
class GpuSimulation final : public Simulation {
public:
    GpuSimulation(gl::Context& gl, gl::Feedback& feedback) : feedback_(feedback), records_(gl, GL_DYNAMIC_COPY) {}

    Status step(const Pass& pass) override;
    Status finish() override { return {}; }
    const gl::TexelBuffer& records() const override { return records_.current(); }

private:
    gl::Feedback& feedback_;
    Records records_;
};

}  // namespace spindrift
