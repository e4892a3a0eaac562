#pragma once

#include "cpu/workers.hpp"
#include "runtime/simulation.hpp"

#include <memory>

namespace spindrift::cpu {

/// Steps records in main memory, and uploads them once an update. The uploads alternate between two buffers, so that
/// none waits for the last frame's drawing.
class CpuSimulation final : public Simulation {
public:
    CpuSimulation(gl::Context& gl, std::shared_ptr<Workers> workers)
        : workers_(std::move(workers)), uploaded_(gl, GL_STREAM_DRAW) {}

    Status step(const Pass& pass) override;
    Status finish() override;
    const gl::TexelBuffer& records() const override { return uploaded_.current(); }

private:
    struct Texels {
        std::unique_ptr<glm::uvec4[]> data;
        std::size_t capacity = 0;
    };

    std::shared_ptr<Workers> workers_;
    Texels current_;
    Texels next_;
    std::vector<std::size_t> rowStarts_;  ///< Each row's first item, and then the number of items.
    std::size_t unsentTexels_ = 0;
    std::size_t expectedTexels_ = 0;
    Records uploaded_;
};

}  // namespace spindrift::cpu
