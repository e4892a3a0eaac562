#pragma once

#include "program/viewer/viewer.hpp"
#include "program/viewer/window.hpp"

#include <span>

namespace spindrift::samples {

struct KeyBinding {
    int key;  ///< GLFW's code.
    const char* label;
    const char* help;
    void (*action)(Viewer&);
};

std::span<const KeyBinding> keyBindings();

/// After the panels, which by then have what was typed before each key. Keys that a field or a dialog takes do nothing
/// else.
void handleEvents(Viewer& viewer, const Events& events);
/// Reads the mouse from Dear ImGui's frame. What happens over a panel is left to the panel.
void handleMouse(Viewer& viewer);

}  // namespace spindrift::samples
