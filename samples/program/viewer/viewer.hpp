#pragma once

#include "context/gl_api.hpp"
#include "program/viewer/meter.hpp"
#include "scene/scene.hpp"
#include "stage/stage.hpp"

#include <optional>
#include <string>
#include <vector>

namespace spindrift::samples {

/// The left half of a comparison: the viewer's scene again, in CPU mode.
struct Twin {
    Scene scene;
    Meter meter{};
};

/// What the window shows. Keys and panels change it through the functions below, which know no window system.
struct Viewer {
    std::vector<std::string> gallery;  ///< Names for openEffect.
    std::size_t shown = 0;             ///< The one in `scene`.
    Scene scene;
    Stage stage;  ///< Serves both halves of a comparison.
    Api api = Api::Gl;
    Renderer renderer{};
    double singleStep = 0;  ///< Seconds.
    bool paused = false;
    bool panelsShown = true;
    bool helpShown = true;
    bool quitting = false;
    std::string problem{};  ///< Why the last action failed; empty if it did not.
    Meter meter{};
    std::optional<Twin> twin{};  ///< While there is one, `scene` is in GPU mode and has the right half.
    int wantedCount = 0;         ///< Where the comparison's slider is held; 0 while it is not.
};

/// The scene, and its twin if it has one.
std::vector<Scene*> scenesOf(Viewer& viewer);

// An action that fails sets `problem`, and leaves the scene as it was.
void show(Viewer& viewer, std::size_t index);
void showNext(Viewer& viewer);
void showPrevious(Viewer& viewer);
void togglePause(Viewer& viewer);
void stepOnce(Viewer& viewer);
void restart(Viewer& viewer);
void switchMode(Viewer& viewer);
void toggleComparison(Viewer& viewer);
/// Scales the shown effect until this many particles are alive in its steady state, and keeps the time.
void setCount(Viewer& viewer, std::uint32_t particles);

/// GL. Steps the scenes by the seconds since the last frame, unless paused, and draws them into the bound
/// framebuffer. A failure pauses them.
void playFrame(Viewer& viewer, const Surface& surface, double seconds);

/// "GPU" or "CPU".
const char* modeName(Mode mode);
/// The shown effect, the mode and, when paused, the time.
std::string windowTitle(const Viewer& viewer);

}  // namespace spindrift::samples
