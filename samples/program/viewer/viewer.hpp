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

/// The left half of a comparison: the viewer's scene again, in CPU mode.
struct Twin {
    Scene scene;
    Meter meter{};
};

struct Viewer;
using Action = std::function<void(Viewer&)>;

/// It can always be cancelled, which does nothing.
struct Question {
    struct Answer {
        std::string label;
        char key;  ///< A capital letter. Enter gives the first answer.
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
};

struct Editor {
    bool shown = false;
    std::size_t selected = 0;  ///< An emitter of the document.
    bool solo = false;         ///< Draws that one alone.
};

/// What the scenes were last given, or refused.
struct Applied {
    std::size_t revision = 0;
    std::optional<std::size_t> solo{};

    bool operator==(const Applied&) const = default;
};

/// What the window shows. Keys and panels change it through the functions below, which know no window system.
struct Viewer {
    std::vector<std::string> gallery;  ///< Names for Document::open.
    Document document;
    Scene scene;  ///< Plays the document as it last was without error.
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
    Editor editor{};
    std::optional<Applied> applied = Applied{};
    Errors refusal{};  ///< Why the scenes do not play a document that is valid, such as an error in a hook.
    std::optional<Question> question{};
    std::optional<FilePrompt> prompt{};
};

/// The scene, and its twin if it has one.
std::vector<Scene*> scenesOf(Viewer& viewer);

/// Puts the document at the top of the gallery, unless it is there.
void listDocument(Viewer& viewer);
/// GL. Brings the scenes up to date with the document and the solo.
void applyDocument(Viewer& viewer);

// An action that fails sets `problem`, and leaves the scene as it was.
/// Takes the place of the document, saved or not.
void show(Viewer& viewer, const std::string& name);
void toggleEditor(Viewer& viewer);
/// Pauses at this time.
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

/// "GPU" or "CPU".
const char* modeName(Mode mode);
/// The document and its state, the mode, the time when paused, and any open dialog.
std::string windowTitle(const Viewer& viewer);

}  // namespace spindrift::samples
