#pragma once

#include "program/viewer/viewer.hpp"

// Opening, saving and quitting. Each first asks, through the viewer's question, about whatever it would lose.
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
