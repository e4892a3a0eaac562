#pragma once

#include "gl/feedback.hpp"
#include "resources/scratch_buffer.hpp"
#include "simulation/stepper.hpp"

namespace spindrift {

/// Steps records in a vertex shader, from one transform-feedback buffer into another.
class GpuStepper final : public Stepper {
public:
    GpuStepper(SharedResources& shared, gl::Feedback& feedback)
        : shared_(shared), feedback_(feedback), frames_(shared.gl, GL_STREAM_DRAW) {}

    Status upload(const StepRows& rows) override;
    void run(const StepPass& pass, const StepRows& rows, const EmitterTable& table) override;
    void publish(RecordBuffer& buffer, std::size_t texels) override { buffer.gpu.publish(0, texels); }
    void trim(double now) override { frames_.trim(now); }
    void warmUp(const LoadedEffect& loaded, WarmUpAllowance& allowance) override;

private:
    std::size_t capture(const StepPass& pass, const Program& program, std::span<const gl::Draw> draws,
                        std::size_t offset);

    SharedResources& shared_;
    gl::Feedback& feedback_;
    ScratchBuffer frames_;
};

}  // namespace spindrift
