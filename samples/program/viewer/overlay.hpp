#pragma once

#include "program/viewer/window.hpp"

#include <imgui.h>

namespace spindrift::samples {

/// The colours of the panels.
namespace palette {
inline const ImVec4 accent{0.36F, 0.78F, 1, 1};
inline const ImVec4 warning{1, 0.72F, 0.36F, 1};
inline const ImVec4 child{0.72F, 0.6F, 1, 1};
inline const ImVec4 loop{0.45F, 0.82F, 0.55F, 1};
}  // namespace palette

/// Runs Dear ImGui on a window, with its back ends, theme and scale. The window must outlive it.
class Overlay {
public:
    Overlay(const Window& window, Api api);
    Overlay(const Overlay&) = delete;
    Overlay& operator=(const Overlay&) = delete;
    ~Overlay();

    /// Add panels and read input between these two calls.
    void beginFrame(const Surface& surface);
    void draw() const;

    /// From version 1.87, Dear ImGui spreads a burst of input over several frames. This returns whether some is left.
    static bool hasQueuedInput();

private:
    Api api_;
    float pixelRatio_ = 0;
};

}  // namespace spindrift::samples
