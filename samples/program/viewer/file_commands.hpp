#pragma once

#include "program/viewer/viewer.hpp"

// These commands create, open, save, export and quit. Each first asks the user about anything that it would lose.
namespace spindrift::samples {

/// Offers the library's effects to start a new file from.
void chooseNew(Viewer& viewer);

void openDocument(Viewer& viewer, const std::string& name);
void openNext(Viewer& viewer);
void openPrevious(Viewer& viewer);
/// Prompts for a file to open.
void chooseEffect(Viewer& viewer);
/// Shows the file's text for mending. It needs Document::canMendText.
void mendText(Viewer& viewer);

void save(Viewer& viewer);
void saveAs(Viewer& viewer);
void chooseExport(Viewer& viewer);

void quit(Viewer& viewer);

/// Runs `then` once the document has been saved, or the user has given up its edits.
void leaveDocument(Viewer& viewer, const Action& then);

/// GL. Makes the scene for a newly opened document. Where that has faults, a stand-in plays.
Result<Scene> openingScene(const Document& document, const SceneOptions& options);
/// Call this once a document has been opened. It restores the edits that a crash left, and shows any fault in the
/// editor.
void greetDocument(Viewer& viewer);
/// Call this once a frame. It keeps the recovery file up to date, and reopens a file whose text has been mended.
void tendFiles(Viewer& viewer);

}  // namespace spindrift::samples
