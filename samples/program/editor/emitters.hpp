#pragma once

#include <spindrift/effect.hpp>

#include <string>

// Changes to an effect's list of emitters that keep its families whole. The effect need not be valid.
namespace spindrift::samples {

/// Appends one that can be seen at once, in a view that is this many units high.
void addEmitter(Effect& effect, float viewHeight);
/// The copy comes right after the original, under a name of its own. It has the same parent, and no children.
void duplicateEmitter(Effect& effect, std::size_t index);
/// Its children follow. A name that is taken gets a number, and a parent cannot be left without one.
void renameEmitter(Effect& effect, std::size_t index, const std::string& name);
/// Its descendants go with it, so none may be left.
void removeEmitter(Effect& effect, std::size_t index);

/// The others leave no mark on the picture, but move and have children as before.
void soloEmitter(Effect& effect, std::size_t index);

}  // namespace spindrift::samples
