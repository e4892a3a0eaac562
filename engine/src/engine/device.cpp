#include "engine/device.hpp"

#include "simulation/gpu_stepper.hpp"

namespace spindrift {

Device::Device(std::unique_ptr<gl::Context> context, const std::shared_ptr<Stepper>& cpuStepper, EventQueue& queue)
    : gl(std::move(context)),
      shared(*gl, cpuStepper != nullptr),
      stepper(cpuStepper ? cpuStepper : std::make_shared<GpuStepper>(shared, feedback)),
      events(shared, queue) {}

Result<std::unique_ptr<Device>> Device::create(std::unique_ptr<gl::Context> context,
                                               const std::shared_ptr<Stepper>& cpuStepper, EventQueue& queue) {
    std::unique_ptr<Device> device;  // It is declared before the guard, which needs the context to its end.
    const gl::StateGuard guard(*context, Work::Simulating);
    device = std::make_unique<Device>(std::move(context), cpuStepper, queue);
    Result<Program> counting = device->shared.programs.get(utilityPermutation(ProgramKind::AliveCount));
    if (!counting) return counting.errors();
    device->feedback.bindFramebuffer();
    device->aliveCounter.emplace(device->shared, device->feedback, *counting);
    device->gl->counted.passes = device->gl->counted.drawCalls = 0;
    return device;
}

void Device::warmUp(const LoadedEffect& effect, WarmUpAllowance& allowance) {
    const Statistics counted = gl->counted;
    const bool usesHostFramebuffer = gl->workarounds.warmsUpInHostFramebuffer && gl->hostState == HostState::Restore &&
                                     gl->CheckFramebufferStatus(GL_DRAW_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
    const auto warmUpDrawing = [&] {
        const gl::StateGuard guard(*gl, Work::Drawing);
        renderer.warmUp(effect, allowance);
    };
    {
        const gl::StateGuard guard(*gl, Work::Simulating);
        feedback.bindFramebuffer();
        collisionView.bind();
        stepper->warmUp(effect, allowance);
        if (!usesHostFramebuffer) warmUpDrawing();
    }
    if (usesHostFramebuffer) warmUpDrawing();
    gl->counted.passes = counted.passes;
    gl->counted.drawCalls = counted.drawCalls;
}

}  // namespace spindrift
