#pragma once

#include <imgui.h>

// The icons are drawn from shapes, so that they need no font.
namespace spindrift::samples {

enum class Icon { Play, Pause, StepBack, Step, Restart, Folded, Unfolded, Remove };

/// Draws an icon in the middle of the last item.
void drawIcon(Icon icon, ImGuiCol color = ImGuiCol_Text);
/// Shows a square button with a tooltip, and returns whether it was pressed. The name is its landmark's.
bool iconButton(Icon icon, const char* name, const char* help, bool enabled = true);

}  // namespace spindrift::samples
