#pragma once

#include "context/gl_api.hpp"
#include "program/editor/document.hpp"
#include "program/viewer/editor_state.hpp"
#include "program/viewer/file_state.hpp"
#include "program/viewer/meter.hpp"
#include "scene/scene.hpp"
#include "stage/stage.hpp"

#include <optional>
#include <string>
#include <vector>

namespace spindrift::samples {

/// The left half of a comparison plays the viewer's scene again, in CPU mode.
struct CpuSide {
    Scene scene;
    Meter meter{};
};

struct Region {
    glm::vec2 corner{0};  ///< It is the top left one.
    glm::vec2 size{1};
};

/// Identifies the state of the document that the scenes were last given, whether or not they accepted it.
struct Applied {
    std::size_t revision = 0;
    std::vector<bool> shown{};  ///< It says for each emitter whether it is drawn.
    bool overdraw = false;

    bool operator==(const Applied&) const = default;
};

/// Holds all that the window shows. Keys and panels change it through the functions below, which know no window system.
struct Viewer {
    std::vector<std::string> gallery;  ///< These are names for Document::open.
    Document document;
    Scene scene;  ///< It plays the last version of the document that had no error.
    Stage stage;  ///< Both halves of a comparison share it.
    Api api = Api::Gl;
    Renderer renderer{};
    double singleStep = 0;  ///< The step button advances by this many seconds.
    bool paused = false;
    bool panelsShown = true;
    bool helpShown = true;
    bool quitting = false;
    std::string problem{};  ///< It says why the last action failed, and is empty if that did not.
    Meter meter{};
    std::optional<CpuSide> cpuSide{};  ///< While there is one, `scene` is in GPU mode and has the right half.
    int wantedCount = 0;               ///< The comparison's slider is held at this count, or it is 0.
    Editor editor{};
    Region viewport{};  ///< The scenes are drawn here. It is measured in shares of the window.
    std::optional<Applied> applied{};
    /// These errors say why the engine refused a valid document, such as for an error in a hook.
    Errors engineErrors{};
    FileState files{};

    /// Returns whether the editor's panes are on screen.
    bool isEditing() const { return editor.shown && panelsShown; }
};

/// Returns the scene and, during a comparison, that of the CPU side.
std::vector<Scene*> scenesOf(Viewer& viewer);

/// Puts the document at the top of the gallery, unless the gallery already lists it.
void listDocument(Viewer& viewer);
/// Call this after anything that may have removed emitters from the document.
void keepSelectionInRange(Viewer& viewer);
/// GL. Brings the scenes up to date with the document and with the editor's switches. While they are paused, they are
/// replayed to the same moment, so that the change shows at once.
void applyDocument(Viewer& viewer);

// An action that fails sets `problem`, and leaves the scene as it was.
/// Opens an effect in place of the document, whether or not that is saved.
void show(Viewer& viewer, const std::string& name);
void toggleEditor(Viewer& viewer);
/// Seeks to this time and pauses.
void scrubTo(Viewer& viewer, double seconds);
void togglePause(Viewer& viewer);
void stepOnce(Viewer& viewer);
void stepBack(Viewer& viewer);
void toggleLoop(Viewer& viewer);
/// Sets a parameter as a host would. A refusal goes to the editor's `parameterProblem`.
void setParameter(Viewer& viewer, const std::string& name, const std::optional<ParameterValue>& value);
void restart(Viewer& viewer);
void switchMode(Viewer& viewer);
void toggleComparison(Viewer& viewer);
/// Scales the shown effect until this many particles are alive in its steady state, and keeps the time.
void setCount(Viewer& viewer, std::uint32_t particles);

/// Returns "GPU" or "CPU".
const char* modeName(Mode mode);
/// The title names the document and its state, the mode, the time when paused, and any open dialog.
std::string windowTitle(const Viewer& viewer);

}  // namespace spindrift::samples
