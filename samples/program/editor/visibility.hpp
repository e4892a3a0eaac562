#pragma once

#include <spindrift/effect.hpp>

#include <set>
#include <string>
#include <vector>

namespace spindrift::samples {

/// Says which emitters are muted or soloed. They go by their displayName, so that the switches survive a change of
/// order.
struct Visibility {
    std::set<std::string> muted{};
    std::set<std::string> soloed{};
};

/// Returns for each emitter whether it is drawn: if any is soloed, those alone, and otherwise all that are not muted.
std::vector<bool> shownEmitters(const Effect& effect, const Visibility& visibility);

/// Hides the emitters that are not shown. One that a shown emitter descends from still moves and has children.
void hideEmitters(Effect& effect, const std::vector<bool>& shown);

}  // namespace spindrift::samples
