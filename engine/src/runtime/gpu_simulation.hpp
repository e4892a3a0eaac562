#pragma once

#include "gl/feedback.hpp"
#include "runtime/program_cache.hpp"
#include "runtime/simulation.hpp"

#include <vector>

namespace spindrift {

/// Steps records with the update shader, from one transform-feedback buffer into the other.
class GpuSimulation final : public Simulation {
public:
    GpuSimulation(gl::Context& gl, gl::Feedback& feedback) : feedback_(feedback), records_(gl, GL_DYNAMIC_COPY) {}

    Status step(const Pass& pass) override;
    Status finish() override { return {}; }
    const gl::TexelBuffer& records() const override { return records_.current(); }

private:
    /// A row's first items, which need no birth code, and where in the new buffer they go.
    struct Settled {
        std::uint32_t items;
        std::size_t first;
    };

    void stepInParts(const Pass& pass);
    std::size_t run(const Pass& pass, const Program& program, std::span<const gl::Draw> draws, std::size_t first);

    gl::Feedback& feedback_;
    Records records_;
    std::vector<glsl::Drift> drifts_;
    std::vector<Settled> drifting_;  ///< One for each drift.
};

}  // namespace spindrift
