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

void heading(const char* text, const ImVec4& color);
void note(const std::string& text);
/// Leaves the cursor where the value goes.
void label(const char* text, float width);

const ImVec4& modeColor(Mode mode);
void modeHeading(Mode mode);
void rendererNote(const Viewer& viewer);
/// One row, which ends with the time.
void transportButtons(Viewer& viewer);

}  // namespace spindrift::samples
