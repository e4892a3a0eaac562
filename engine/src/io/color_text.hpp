#pragma once

#include <spindrift/value.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace spindrift::io {

/// Reads #rrggbb or #rrggbbaa, in upper or lower case.
std::optional<Color> parseHexColor(std::string_view text);

/// Returns the text that parseHexColor turns into exactly this colour, if there is such a text.
std::optional<std::string> formatHexColor(const Color& color);

}  // namespace spindrift::io
