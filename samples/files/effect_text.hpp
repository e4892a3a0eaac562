#pragma once

#include <spindrift/effect.hpp>

#include <string>
#include <string_view>

namespace spindrift::samples {

/// Changes an effect file's text as little as it can, so that it describes this effect. Comments, the order of keys,
/// the layout and the spelling of unchanged values all stay. If the text is no effect file, the effect is written anew.
std::string revisedText(std::string_view text, const Effect& effect);

}  // namespace spindrift::samples
