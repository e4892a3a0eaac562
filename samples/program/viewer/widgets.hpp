#pragma once

#include "program/viewer/viewer.hpp"

#include <imgui.h>

#include <string>

// What the panels are made of.
namespace spindrift::samples {

/// Lengths are in lines of text, so that they follow the display's scale.
float lines(float count);

/// The anchor is a place in the window: (0, 0) top left, (1, 1) bottom right. A width of 0 fits the content.
void beginPanel(const char* name, ImVec2 anchor, float width);

/// At a place and of a size in Dear ImGui's coordinates. A height of 0 fits the content.
void beginPanelAt(const char* name, ImVec2 place, ImVec2 size, ImVec2 pivot = {0, 0});

void heading(const char* text, const ImVec4& color);
void note(const std::string& text);
void warning(const std::string& text);
/// For the last item.
void tooltip(const std::string& text);
/// A button that may be greyed out, with a tooltip.
bool toolButton(const char* text, float width, const char* help, bool enabled = true);
/// The width of each of so many items that share a row this wide.
float shareOf(float width, std::size_t items);
/// Without its folder.
std::string fileNameOf(const std::string& name);
/// Leaves the cursor where the value goes.
void label(const char* text, float width);

const ImVec4& modeColor(Mode mode);
void modeHeading(Mode mode);
void rendererNote(const Viewer& viewer);
/// One row, which ends with the time.
void transportButtons(Viewer& viewer);

}  // namespace spindrift::samples
