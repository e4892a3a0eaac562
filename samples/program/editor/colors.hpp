#pragma once

#include <spindrift/value.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace spindrift::samples {

/// Returns the factor by which a colour is brighter than its brightest channel could show, which is at least 1.
float intensityOf(const Color& color);

/// Writes #rrggbb or #rrggbbaa. A channel above 1 counts as 1.
std::string hexOf(const Color& color, bool withAlpha);
/// Reads either form, with or without its #.
std::optional<Color> colorFromHex(std::string_view text);

}  // namespace spindrift::samples
