#pragma once

#include "program/viewer/viewer.hpp"
#include "program/viewer/window.hpp"

#include <span>

namespace spindrift::samples {

struct KeyBinding {
    int key;  ///< This is GLFW's key code.
    const char* label;
    const char* help;
    void (*action)(Viewer&);
};

std::span<const KeyBinding> keyBindings();

/// Handles keys, dropped files and a request to close. Call it after the panels, so that a field already has the text
/// that was typed before each key. A key that a field or a dialog takes does nothing else.
void handleEvents(Viewer& viewer, const Events& events);
/// Reads the mouse from Dear ImGui's frame. What happens over a panel is left to the panel.
void handleMouse(Viewer& viewer);

}  // namespace spindrift::samples
