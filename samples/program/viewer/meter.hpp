#pragma once

#include "program/measure.hpp"

#include <array>
#include <optional>

namespace spindrift::samples {

/// Averages the figures on screen over a part of a second, so that they can be read.
class Meter {
public:
    struct Reading {
        double framesPerSecond = 0;
        double updateMs = 0;
        double drawMs = 0;
        std::size_t uploadBytes = 0;
        std::optional<std::size_t> live{};
    };

    static constexpr std::size_t framesKept = 120;
    using Trace = std::array<float, framesKept>;
    using Figure = double (*)(const FrameCost&);

    /// GL. Records a frame's cost, and the seconds since the frame before.
    Status record(Scene& scene, const FrameCost& cost, double seconds);

    const Reading& reading() const { return reading_; }
    /// Returns one figure of each of the latest frames, oldest first.
    Trace trace(Figure figure) const;

private:
    struct Totals {
        int frames = 0;
        double seconds = 0;
        double updateMs = 0;
        double drawMs = 0;
    };

    Totals totals_;
    Reading reading_;
    std::array<FrameCost, framesKept> history_{};
};

}  // namespace spindrift::samples
