#pragma once

#include "context/framebuffer.hpp"

#include <spindrift/engine.hpp>

#include <array>
#include <stdexcept>
#include <string_view>

namespace spindrift::samples {

/// A call failed, or gave nothing that could be measured.
struct Refusal : std::runtime_error {
    using runtime_error::runtime_error;
};

void insist(const Status& status);

template <class T>
T insist(Result<T> result) {
    insist(static_cast<const Status&>(result));
    return *std::move(result);
}

/// Reads an effect from the JSON of its emitters. It may name `corner.png`, which is red at its top left and otherwise
/// green.
Effect effectFrom(std::string_view emitters);

/// Gives a view down -z in which a unit is a pixel and the origin is in the middle.
View pixelView(const glm::ivec2& size);

enum class Path { Gpu, GpuWithoutCompute, Cpu };

/// Plays effects, one at a time, in an engine for each path. Every failure is a Refusal.
class Rig {
public:
    static constexpr int side = 192;

    explicit Rig(GlLoader loader) : loader_(std::move(loader)) {}

    Engine& engine(Path path = Path::Gpu);

    /// Makes this the only effect of its engine, and plays it for a time in steps of 1/30 s.
    InstanceId play(const Effect& effect, double seconds, Path path = Path::Gpu);
    /// Gives the particles after that, of which there is at least one.
    std::vector<Particle> simulate(const Effect& effect, double seconds, Path path = Path::Gpu);
    /// Gives the picture after that, on black, in a pixelView of `side` pixels each way.
    Image render(const Effect& effect, double seconds = 0, Path path = Path::Gpu);

private:
    GlLoader loader_;
    std::array<std::optional<Engine>, 3> engines_;
};

}  // namespace spindrift::samples
