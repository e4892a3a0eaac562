#pragma once

#include "program/editor/span.hpp"

#include <imgui.h>

#include <algorithm>
#include <cmath>

namespace spindrift::samples {

/// Maps between the timeline's seconds and the screen.
struct TimeAxis {
    float left;
    float right;
    double span;

    /// A time beyond the end lies on the right edge.
    float screenX(double seconds) const {
        return std::round(left + (right - left) * static_cast<float>(std::clamp(seconds / span, 0.0, 1.0)));
    }
    double atMouse() const { return span * (ImGui::GetMousePos().x - left) / (right - left); }
    /// Rounds a time to a step that is a few pixels wide.
    double snapped(double seconds) const {
        constexpr double leastPixels = 3;
        const double step = roundStep(leastPixels * span / (right - left));
        return std::max(std::round(seconds / step) * step, 0.0);
    }
};

}  // namespace spindrift::samples
