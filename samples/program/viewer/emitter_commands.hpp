#pragma once

#include "program/viewer/viewer.hpp"

// These commands act on the editor's selected emitter. Menus, buttons and keys share them.
namespace spindrift::samples {

/// Returns the length by which new parts and outlines are sized, for the effect's preview.
float unitOf(const Viewer& viewer);

/// Selects an emitter, and unfolds the tree down to it.
void selectEmitter(Viewer& viewer, std::size_t index);
/// These two go by the rows of the tree that can be seen.
void selectNextEmitter(Viewer& viewer);
void selectPreviousEmitter(Viewer& viewer);

bool hasRoomForEmitter(const Viewer& viewer);
void addRootEmitter(Viewer& viewer);
void addChildEmitter(Viewer& viewer, Trigger on);
void duplicateSelected(Viewer& viewer);
void removeSelected(Viewer& viewer);
void drawSelectedEarlier(Viewer& viewer);
void drawSelectedLater(Viewer& viewer);

/// Fills an open menu with all of the commands that change the list.
void emitterMenuItems(Viewer& viewer);
/// Fills an open menu with the kinds of sub-emitter that can be added.
void subEmitterMenuItems(Viewer& viewer);

}  // namespace spindrift::samples
