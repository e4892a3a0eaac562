#pragma once

#include "context/gl_api.hpp"
#include "program/viewer/meter.hpp"
#include "scene/scene.hpp"

#include <string>
#include <vector>

namespace spindrift::samples {

/// What the window shows. Keys and panels change it through the functions below, which know no window system.
struct Viewer {
    std::vector<std::string> gallery;  ///< Names for openEffect.
    std::size_t shown = 0;             ///< The one in `scene`.
    Scene scene;
    Api api = Api::Gl;
    Renderer renderer{};
    double singleStep = 0;  ///< Seconds.
    bool paused = false;
    bool panelsShown = true;
    bool helpShown = true;
    bool quitting = false;
    std::string problem{};  ///< Why the last action failed; empty if it did not.
    Meter meter{};
};

// An action that fails sets `problem`, and leaves the scene as it was.
void show(Viewer& viewer, std::size_t index);
void showNext(Viewer& viewer);
void showPrevious(Viewer& viewer);
void togglePause(Viewer& viewer);
void stepOnce(Viewer& viewer);
void restart(Viewer& viewer);
void switchMode(Viewer& viewer);

/// GL. Steps the scene by the seconds since the last frame, unless it is paused, and draws it into the bound
/// framebuffer. A failure pauses it.
void playFrame(Viewer& viewer, const Surface& surface, double seconds);

/// "GPU" or "CPU".
const char* modeName(const Viewer& viewer);
/// The shown effect, the mode and, when paused, the time.
std::string windowTitle(const Viewer& viewer);

}  // namespace spindrift::samples
