#pragma once

#include "program/measure.hpp"

#include <array>
#include <optional>

namespace spindrift::samples {

/// The figures on screen, averaged over a part of a second so that they can be read.
class Meter {
public:
    struct Reading {
        double framesPerSecond = 0;
        double updateMs = 0;
        double drawMs = 0;
        std::size_t uploadBytes = 0;
        std::optional<std::size_t> live{};
    };

    /// GL. Takes in a frame, and the seconds since the one before.
    Status record(Scene& scene, const FrameCost& cost, double seconds);

    const Reading& reading() const { return reading_; }
    /// FrameCost::frameMs of the latest frames, oldest first.
    const auto& history() const { return history_; }

private:
    struct Totals {
        int frames = 0;
        double seconds = 0;
        double updateMs = 0;
        double drawMs = 0;
    };

    Totals totals_;
    Reading reading_;
    std::array<float, 120> history_{};
};

}  // namespace spindrift::samples
