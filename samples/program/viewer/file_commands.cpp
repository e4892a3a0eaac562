#include "program/viewer/file_commands.hpp"

#include "program/viewer/dialogs.hpp"
#include "program/viewer/file_prompt.hpp"

#include <algorithm>

namespace spindrift::samples {
namespace {

namespace fs = std::filesystem;

void doNothing(Viewer& /*viewer*/) {}

// In all of these functions, `then` runs only once the document has been saved or the user has given up its edits.
void promptToSave(Viewer& viewer, const Action& then);

void writeDocument(Viewer& viewer, const std::string& name, const Action& then) {
    const Status saved = viewer.document.saveAs(name);
    viewer.problem = saved ? "" : "Not saved. " + saved.message();
    if (!saved) return;
    viewer.files.recovery.discard();
    listDocument(viewer);
    then(viewer);
}

void confirmWrite(Viewer& viewer, const std::string& name, const char* title, const std::string& text,
                  const Action& then) {
    // Enter gives the answer that loses nothing.
    ask(viewer, {title,
                 text,
                 {{"Save as...", 'A', [then](Viewer& asked) { promptToSave(asked, then); }},
                  {"Replace", 'R', [name, then](Viewer& asked) { writeDocument(asked, name, then); }}}});
}

void saveInPlace(Viewer& viewer, const Action& then) {
    const Document& document = viewer.document;
    if (!document.hasOwnFile()) return promptToSave(viewer, then);
    const std::string name = document.name();
    if (!document.isBehindFile()) return writeDocument(viewer, name, then);
    confirmWrite(viewer, name, "Changed on disk",
                 "Another program has changed " + name + ". Replacing it drops those changes.", then);
}

void saveUnder(Viewer& viewer, const std::string& typed, const Action& then) {
    const std::string name = withJsonExtension(typed);
    const fs::path file = pathFromUtf8(name);
    std::error_code unknown;
    if (viewer.document.hasOwnFile() && fs::equivalent(file, pathFromUtf8(viewer.document.name()), unknown)) {
        return saveInPlace(viewer, then);
    }
    // Saving over a Particle Designer file is refused in any case, so there is nothing to ask.
    if (!fs::exists(file, unknown) || isImported(file)) return writeDocument(viewer, name, then);
    confirmWrite(viewer, name, "Replace the file?", name + " already exists.", then);
}

void promptToSave(Viewer& viewer, const Action& then) {
    promptForFile(viewer, "Save as", toUtf8(pathFromUtf8(viewer.document.name()).replace_extension(".json")),
                  [then](Viewer& asked, const std::string& name) { saveUnder(asked, name, then); });
}

void openAtOffset(Viewer& viewer, std::size_t offset) {
    const std::vector<std::string>& gallery = viewer.gallery;
    const auto shown = std::find(gallery.begin(), gallery.end(), viewer.document.name()) - gallery.begin();
    openDocument(viewer, gallery[(static_cast<std::size_t>(shown) + offset) % gallery.size()]);
}

}  // namespace

void leaveDocument(Viewer& viewer, const Action& then) {
    if (!viewer.document.modified()) return then(viewer);
    ask(viewer, {"Unsaved edits",
                 viewer.document.name() + " has edits that are not saved.",
                 {{"Save", 'S', [then](Viewer& asked) { saveInPlace(asked, then); }}, {"Discard", 'D', then}}});
}

void openDocument(Viewer& viewer, const std::string& name) {
    leaveDocument(viewer, [name](Viewer& asked) { show(asked, name); });
}

void openNext(Viewer& viewer) {
    openAtOffset(viewer, 1);
}

void openPrevious(Viewer& viewer) {
    openAtOffset(viewer, viewer.gallery.size() - 1);
}

void chooseEffect(Viewer& viewer) {
    promptForFile(viewer, "Open", toUtf8(pathFromUtf8(viewer.document.name()).remove_filename()), openDocument);
}

void save(Viewer& viewer) {
    saveInPlace(viewer, doNothing);
}

void saveAs(Viewer& viewer) {
    promptToSave(viewer, doNothing);
}

void quit(Viewer& viewer) {
    leaveDocument(viewer, [](Viewer& asked) {
        asked.files.recovery.discard();
        asked.quitting = true;
    });
}

}  // namespace spindrift::samples
