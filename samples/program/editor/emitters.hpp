#pragma once

#include <spindrift/effect.hpp>

#include <optional>
#include <set>
#include <string>
#include <vector>

// These functions change an effect's list of emitters and keep its sub-emitter links whole. The effect need not be
// valid.
namespace spindrift::samples {

/// One row of the emitter tree.
struct TreeRow {
    std::size_t emitter = 0;
    int depth = 0;
    bool hasChildren = false;
};

/// Returns nothing for a root, and for an emitter whose parent does not exist.
std::optional<std::size_t> parentOf(const Effect& effect, std::size_t index);
/// Returns whether the emitter is the ancestor itself or descends from it.
bool descendsFrom(const Effect& effect, std::size_t index, std::size_t ancestor);
/// Lists every emitter once, each followed by its descendants. Siblings are in drawing order.
std::vector<TreeRow> emitterTree(const Effect& effect);
/// Leaves out of that the descendants of the emitters whose displayName is among the folded ones.
std::vector<TreeRow> unfoldedRows(const Effect& effect, const std::set<std::string>& folded);
/// Returns the emitter's name or, if it has none, its number in words.
std::string displayName(const Effect& effect, std::size_t index);

/// Returns a round length, about a tenth of a view that is this many units high. New parts are sized by it.
float workingUnit(float viewHeight);
/// Appends an emitter at the origin that can be seen at once.
void addEmitter(Effect& effect, float unit);
/// Appends a sub-emitter whose children can be seen at once, at their parents.
void addSubEmitter(Effect& effect, std::size_t parent, Trigger on, float unit);
/// Makes the emitter a sub-emitter of another, which must not descend from it, or a root again. What cannot go with the
/// new role is dropped, and what the role needs is filled in.
void setParent(Effect& effect, std::size_t index, std::optional<std::size_t> parent);
/// Changes when children are born, and turns their count into a rate or back if the new trigger needs that.
void setTrigger(SpawnFrom& from, Trigger on);
/// Swaps the emitter with the one that is drawn before or after it, if there is one, and returns its new index.
std::size_t moveInOrder(Effect& effect, std::size_t index, bool later);
/// Inserts a copy right after the original, under a name of its own. It has the same parent, and no children.
void duplicateEmitter(Effect& effect, std::size_t index);
/// Renames an emitter and updates its children's links. A name that is taken gets a number, and a parent cannot be left
/// without a name.
void renameEmitter(Effect& effect, std::size_t index, const std::string& name);
/// Removes an emitter and all its descendants, which may leave the effect with no emitter.
void removeEmitter(Effect& effect, std::size_t index);

}  // namespace spindrift::samples
