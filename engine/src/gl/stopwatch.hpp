#pragma once

#include "gl/name.hpp"

#include <array>
#include <optional>

namespace spindrift::gl {

/// Times stretches of GL commands with timer queries, and never waits for an answer.
class Stopwatch {
public:
    explicit Stopwatch(Context& gl) : gl_(gl) {}

    /// Times the commands that are issued while it exists. It does nothing if the context is not to be timed, if the
    /// host has a timer of its own running, or if every query is still under way.
    class Lap {
    public:
        explicit Lap(Stopwatch& stopwatch) : gl_(stopwatch.start() ? &stopwatch.gl_ : nullptr) {}
        Lap(const Lap&) = delete;
        Lap& operator=(const Lap&) = delete;
        ~Lap();

    private:
        Context* gl_;
    };

    /// Gives the time of the latest lap that the GPU had finished when another began.
    std::optional<double> seconds() const { return seconds_; }

private:
    bool start();
    void collect();

    Context& gl_;
    std::array<QueryName, 16> queries_;  ///< They are used in turn, and cover several views of several frames.
    std::size_t started_ = 0;
    std::size_t collected_ = 0;
    std::uint64_t disruptionsSeen_ = 0;
    std::optional<double> seconds_;
};

}  // namespace spindrift::gl
