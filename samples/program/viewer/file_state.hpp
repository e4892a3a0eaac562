#pragma once

#include "program/editor/recovery.hpp"
#include "program/export/options.hpp"
#include "program/viewer/window.hpp"

#include <chrono>
#include <functional>
#include <memory>

namespace spindrift::samples {

struct Viewer;
using Action = std::function<void(Viewer&)>;

/// A modal dialog. Its functions own whatever state it has.
struct Dialog {
    std::string title;
    float widthLines;
    Action contents;                                        ///< It adds all that lies under the title.
    std::function<void(Viewer&, const KeyPress&)> onKey{};  ///< Without one, Esc closes the dialog.
    bool isEntered = false;  ///< Enter has been pressed, but the letters before it may not have reached a field yet.
};

/// What the export dialog was last set to.
struct ExportForm {
    std::string document;  ///< It is the name of the document that these were chosen for.
    ExportOptions options{};
    double fps = 0;
    glm::ivec2 size{0};
    bool isTransparent = true;
};

/// What the viewer keeps for its dialogs and its file commands.
struct FileState {
    std::shared_ptr<Dialog> dialog{};  ///< It is null unless one is open.
    /// The dialog in the present frame is kept even once it has closed, since its textures have yet to be drawn.
    std::shared_ptr<Dialog> drawnDialog{};
    Recovery recovery{};
    std::chrono::steady_clock::time_point recoveryUpdated{};
    bool awaitsMending = false;  ///< The document was opened with text that could not be understood.
    std::optional<ExportForm> exportForm{};
};

}  // namespace spindrift::samples
