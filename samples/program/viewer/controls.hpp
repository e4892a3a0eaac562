#pragma once

#include "program/viewer/viewer.hpp"

#include <span>

namespace spindrift::samples {

struct KeyBinding {
    int key;  ///< GLFW's code.
    const char* label;
    const char* help;
    void (*action)(Viewer&);
};

std::span<const KeyBinding> keyBindings();

void handleKey(Viewer& viewer, int key);
/// Reads the mouse from Dear ImGui's frame. What happens over a panel is left to the panel.
void handleMouse(Viewer& viewer);

}  // namespace spindrift::samples
