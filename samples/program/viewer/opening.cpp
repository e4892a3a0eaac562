// This file looks after a document from the moment that it is opened: its faults, and its recovery file.
#include "program/editor/stand_in.hpp"
#include "program/viewer/dialogs.hpp"
#include "program/viewer/file_commands.hpp"

namespace spindrift::samples {
namespace {

/// A crash loses at most the edits of this last stretch of time.
constexpr std::chrono::seconds recoveryInterval(1);

void showEditor(Viewer& viewer) {
    if (!viewer.editor.shown) toggleEditor(viewer);
}

void recoverEdits(Viewer& viewer) {
    const Result<bool> restored = viewer.files.recovery.restore(viewer.document);
    if (!restored)
        viewer.problem = "Unsaved edits were not recovered, and new ones will replace them. " + restored.message();
    if (!restored || !*restored) return;
    showEditor(viewer);
    ask(viewer,
        {"Edits recovered",
         "The last run ended before its edits to " + viewer.document.name() + " were saved. They are back.",
         {{"Keep", 'K', [](Viewer& /*asked*/) {}}, {"Discard", 'D', [](Viewer& asked) { asked.document.revert(); }}}});
}

}  // namespace

Result<Scene> openingScene(const Document& document, const SceneOptions& options) {
    const Effect& effect = document.effect();
    Result<Scene> scene = Scene::create(document.errors().empty() ? effect : standInFor(effect), options);
    const bool hasBrokenHook = !scene && scene.errors().front().code == ErrorCode::Shader;
    return hasBrokenHook ? Scene::create(blankFor(effect), options) : std::move(scene);
}

void greetDocument(Viewer& viewer) {
    const Document& document = viewer.document;
    // The last document has been saved, or its edits have been given up.
    viewer.files.recovery.discard();
    viewer.files.awaitsMending = !document.isReadable();
    if (!document.errors().empty() || !document.isReadable()) showEditor(viewer);
    document.isReadable() ? recoverEdits(viewer) : mendText(viewer);
}

void tendFiles(Viewer& viewer) {
    FileState& files = viewer.files;
    if (files.awaitsMending && viewer.document.isReadable()) {
        // Opening it afresh gives it its camera. The name is copied, since the document is about to be replaced.
        files.awaitsMending = false;
        show(viewer, std::string(viewer.document.name()));
    }
    const auto now = std::chrono::steady_clock::now();
    if (now - files.recoveryUpdated < recoveryInterval) return;
    files.recoveryUpdated = now;
    const Status updated = files.recovery.update(viewer.document);
    if (!updated) viewer.problem = "These edits would not survive a crash. " + updated.message();
}

}  // namespace spindrift::samples
