#pragma once

#include "program/viewer/viewer.hpp"

// These commands open, save and quit. Each first asks the user about anything that it would lose.
namespace spindrift::samples {

void openDocument(Viewer& viewer, const std::string& name);
void openNext(Viewer& viewer);
void openPrevious(Viewer& viewer);
/// Prompts for a file to open.
void chooseEffect(Viewer& viewer);

void save(Viewer& viewer);
void saveAs(Viewer& viewer);

void quit(Viewer& viewer);

}  // namespace spindrift::samples
