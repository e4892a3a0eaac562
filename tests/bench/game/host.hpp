// The windowless host that the scenes share. This folder is also compiled against release 1.0, so it uses only the
// public API of that release.
#pragma once

#include "context/framebuffer.hpp"
#include "context/headless_context.hpp"
#include "gl_counts.hpp"

#include <spindrift/engine.hpp>

#include <chrono>
#include <cstddef>
#include <string>
#include <utility>

namespace spindrift::bench {

constexpr int framesPerSecond = 60;

/// Throws std::runtime_error with the message of a failure, since no measurement is worth anything after one.
void require(const Status& status);

/// Returns the value of a success, and throws as `require` does for a failure.
template <class T>
T valueOf(Result<T> result) {
    require(result);
    return *std::move(result);
}

/// Times a piece of work, together with whatever the driver still has to do for it afterwards.
template <class Work>
double millisecondsOf(const Work& work) {
    glFinish();
    const auto start = std::chrono::steady_clock::now();
    work();
    glFinish();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

/// What one update and one draw cost.
struct FrameCost {
    double simulationMs = 0;
    double frameMs = 0;         ///< The simulation and the drawing together.
    std::size_t fragments = 0;  ///< Those that passed the depth test.
    std::size_t vertices = 0;   ///< The drawing's runs of a vertex shader, or 0 if the driver cannot count them.
    GlCounts calls;
};

/// A current GL 3.3 context with a bound framebuffer. It must outlive the engines that it creates.
class Host {
public:
    /// An engine that is told that the renderer is a graphics card does the work that it would do on one.
    explicit Host(glm::ivec2 size, bool claimsGraphicsCard = false);

    const std::string& renderer() const { return context_.renderer().name; }

    /// Creates an engine whose GL calls `takeGlCounts` counts.
    Engine createEngine() const;

    /// Returns a perspective view of the whole framebuffer. The field of view is vertical, and in radians.
    View viewFrom(const glm::vec3& eye, const glm::vec3& target, float fieldOfView) const;

    /// Advances the engine by one frame and draws it. The counts also hold any calls made since they were last taken.
    FrameCost runFrame(Engine& engine, const View& view) const;

private:
    samples::HeadlessContext context_;
    samples::Framebuffer framebuffer_;
    bool claimsGraphicsCard_;
};

}  // namespace spindrift::bench
