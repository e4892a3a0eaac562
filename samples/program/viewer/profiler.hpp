#pragma once

#include "scene/scene.hpp"

#include <chrono>
#include <optional>
#include <vector>

namespace spindrift::samples {

/// Finds out how many particles each emitter has, and what it costs. Both wait for the GPU, so they are done sparingly.
class Profiler {
public:
    /// GL. Counts the scene's living particles, a few times a second.
    void count(Scene& scene);
    /// GL. Times one emitter of a valid effect, once the effect and the view have stood still for a moment, until all
    /// are timed. It plays that emitter alone in the scene's engine, and draws it into the bound framebuffer.
    void timeNextEmitter(Scene& scene, const Effect& effect, std::size_t revision);

    std::optional<std::size_t> particles(std::size_t emitter) const;
    /// Returns the milliseconds that an update and a draw of the emitter take, at a moment when it is busy.
    std::optional<double> milliseconds(std::size_t emitter) const;

private:
    using TimePoint = std::chrono::steady_clock::time_point;

    /// These are all that the times depend on.
    struct Conditions {
        std::size_t revision;
        glm::mat4 clipFromWorld;
        Surface surface;
        Mode mode;
        Parameters parameters;

        bool operator==(const Conditions&) const = default;
    };

    std::vector<std::size_t> particles_;
    TimePoint nextCount_{};
    std::vector<std::optional<double>> milliseconds_;
    std::optional<Conditions> conditions_;
    TimePoint nextTiming_{};
    std::size_t timed_ = 0;
};

}  // namespace spindrift::samples
