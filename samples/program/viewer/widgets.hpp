#pragma once

#include "program/viewer/viewer.hpp"

#include <imgui.h>

#include <string>

// These are the small widgets that the panels share.
namespace spindrift::samples {

/// Converts lines of text to Dear ImGui's units. Lengths are given in lines so that they follow the display's scale.
float lines(float count);

inline glm::vec2 toVec(ImVec2 vector) {
    return {vector.x, vector.y};
}

inline ImVec2 toImVec(glm::vec2 vector) {
    return {vector.x, vector.y};
}

/// Returns the viewport's corner and size in Dear ImGui's coordinates.
Region viewportInWindow(const Viewer& viewer);
/// Returns whether the left button has just been released without a drag.
bool isClickReleased();

/// Writes a number by a format of printf's for one double.
std::string formatted(const char* format, double number);

/// The anchor is a place in the window: (0, 0) top left, (1, 1) bottom right. A width of 0 fits the content.
void beginPanel(const char* name, ImVec2 anchor, float width);

/// Begins a panel whose place and size are in Dear ImGui's coordinates. A height of 0 fits the content.
void beginPanelAt(const char* name, ImVec2 place, ImVec2 size, ImVec2 pivot = {0, 0});

void heading(const char* text, const ImVec4& color);
void sectionTitle(const char* text);
/// Draws one line at the left of a rectangle, and cuts off what does not fit.
void clippedText(const std::string& text, ImVec2 min, ImVec2 max, ImU32 color);
void note(const std::string& text);
void warning(const std::string& text);
/// Gives the last item a tooltip.
void tooltip(const std::string& text);
/// Shows a button with a tooltip, and returns whether it was pressed. A disabled one is greyed out.
bool toolButton(const char* text, float width, const char* help, bool enabled = true);
/// Works like toolButton, for a button that fits its text and is lit while it is on.
bool switchButton(const char* text, bool on, const char* help);
/// These two add a landmark to Dear ImGui's functions.
bool beginMenu(const char* text, bool enabled = true);
bool menuItem(const char* text, const char* keys = "", bool enabled = true, bool isTicked = false);
/// Puts the next item, which is this wide, at the right end of the last one's row if there is room.
void alignRight(float width);
/// Scrolls the present window as little as will show the last item.
void scrollToItem();
/// Returns the width of each of so many items that share a row this wide.
float itemWidth(float width, std::size_t items);
/// Returns a file's name without its folder.
std::string fileNameOf(const std::string& name);
/// Shows a label, and leaves the cursor where its value goes.
void label(const char* text, float width);

const ImVec4& modeColor(Mode mode);
void modeHeading(Mode mode);
void rendererNote(const Viewer& viewer);
/// Shows the playback buttons in one row, which ends with the time.
void transportButtons(Viewer& viewer);

}  // namespace spindrift::samples
