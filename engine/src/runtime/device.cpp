#include "runtime/device.hpp"

#include "gl/state_guard.hpp"

namespace spindrift {

Result<std::unique_ptr<Device>> Device::create(const EngineOptions& options) {
    auto context = gl::loadContext(options);
    if (!context) return context.errors();
    std::unique_ptr<Device> device;  // Declared before the guard, which needs the context to its end.
    const gl::StateGuard guard(**context, gl::StateGuard::Work::Simulating);
    device = std::make_unique<Device>(std::move(*context));
    Result<Program> census = device->programs.get(censusProgram(device->programs.target()));
    if (!census) return census.errors();
    device->census.emplace(*device->gl, *census);
    return device;
}

}  // namespace spindrift
