#pragma once

#include <imgui.h>

#include <string>
#include <string_view>

// A landmark tells a script that drives the window where a control is, whatever the font and the layout. If the
// environment variable SPINDRIFT_LANDMARKS names a file, each frame replaces it: the frame's number on the first line,
// and then a line for each landmark, with its name, left, top, right, bottom and any text, between tabs.
namespace spindrift::samples {

/// Names the last item, unless it is scrolled out of view.
void landmark(std::string_view name, std::string_view text = {});
/// Names a rectangle that is no item.
void landmarkAt(std::string_view name, ImVec2 min, ImVec2 max, std::string_view text = {});
/// Writes the frame's landmarks, and forgets them.
void publishLandmarks();

/// While it lives, the names of landmarks start with this one and a slash. An empty name of a landmark stands for the
/// scope's own.
class LandmarkScope {
public:
    explicit LandmarkScope(std::string name);
    LandmarkScope(const LandmarkScope&) = delete;
    LandmarkScope& operator=(const LandmarkScope&) = delete;
    ~LandmarkScope();

    /// Returns the name of the innermost scope, and a slash before `part` unless one of them is empty.
    static std::string within(std::string_view part);

private:
    std::string outer_;
};

}  // namespace spindrift::samples
