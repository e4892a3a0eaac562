#pragma once

#include <string>
#include <string_view>

namespace spindrift::samples {

/// Turns a key or a choice of the effect file into words: "overLife" becomes "Over life", and "look.size" "Look size".
std::string wordsFor(std::string_view key);
/// Returns whether the key or its words hold the text, in any letter case and with any spaces.
bool matchesSearch(std::string_view key, std::string_view text);

}  // namespace spindrift::samples
