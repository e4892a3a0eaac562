#pragma once

#include <spindrift/effect.hpp>

#include <string>

// These functions change an effect's list of emitters and keep its sub-emitter links whole. The effect need not be
// valid.
namespace spindrift::samples {

/// Appends an emitter that can be seen at once in a view that is this many units high.
void addEmitter(Effect& effect, float viewHeight);
/// Inserts a copy right after the original, under a name of its own. It has the same parent, and no children.
void duplicateEmitter(Effect& effect, std::size_t index);
/// Renames an emitter and updates its children's links. A name that is taken gets a number, and a parent cannot be left
/// without a name.
void renameEmitter(Effect& effect, std::size_t index, const std::string& name);
/// Removes an emitter and all its descendants, which may leave the effect with no emitter.
void removeEmitter(Effect& effect, std::size_t index);

/// Hides every other emitter. They still move and have children as before.
void soloEmitter(Effect& effect, std::size_t index);

}  // namespace spindrift::samples
