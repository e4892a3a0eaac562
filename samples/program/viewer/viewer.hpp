#pragma once

#include "context/gl_api.hpp"
#include "program/editor/document.hpp"
#include "program/viewer/meter.hpp"
#include "scene/scene.hpp"
#include "stage/stage.hpp"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace spindrift::samples {

/// The left half of a comparison plays the viewer's scene again, in CPU mode.
struct CpuSide {
    Scene scene;
    Meter meter{};
};

struct Viewer;
using Action = std::function<void(Viewer&)>;

/// A question is a modal dialog with several answers. It can always be cancelled, which does nothing.
struct Question {
    struct Answer {
        std::string label;
        char key;  ///< The key is a capital letter. Enter gives the first answer.
        Action action;
    };

    std::string title;
    std::string text;
    std::vector<Answer> answers;
};

/// Asks for the name of a file.
struct FilePrompt {
    std::string title;
    std::string name;
    std::function<void(Viewer&, const std::string&)> accept;
    bool isEntered = false;  ///< Enter has been pressed, but the letters before it may not have reached `name` yet.
};

struct Editor {
    bool shown = false;
    std::size_t selected = 0;  ///< This is the index of an emitter of the document.
    bool solo = false;         ///< When this is set, only the selected emitter is drawn.
};

/// Identifies the state of the document that the scenes were last given, whether or not they accepted it.
struct Applied {
    std::size_t revision = 0;
    std::optional<std::size_t> solo{};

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
    std::optional<Applied> applied = Applied{};
    /// These errors say why the engine refused a valid document, such as for an error in a hook.
    Errors engineErrors{};
    std::optional<Question> question{};
    std::optional<FilePrompt> prompt{};
};

/// Returns the scene and, during a comparison, that of the CPU side.
std::vector<Scene*> scenesOf(Viewer& viewer);

/// Puts the document at the top of the gallery, unless the gallery already lists it.
void listDocument(Viewer& viewer);
/// GL. Brings the scenes up to date with the document and with the editor's solo switch.
void applyDocument(Viewer& viewer);

// An action that fails sets `problem`, and leaves the scene as it was.
/// Opens an effect in place of the document, whether or not that is saved.
void show(Viewer& viewer, const std::string& name);
void toggleEditor(Viewer& viewer);
/// Seeks to this time and pauses.
void scrubTo(Viewer& viewer, double seconds);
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

/// Returns "GPU" or "CPU".
const char* modeName(Mode mode);
/// The title names the document and its state, the mode, the time when paused, and any open dialog.
std::string windowTitle(const Viewer& viewer);

}  // namespace spindrift::samples
