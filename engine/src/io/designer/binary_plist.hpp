#pragma once

#include <spindrift/result.hpp>

#include <cstddef>
#include <string>
#include <string_view>

namespace spindrift::io::designer {

/// Returns the XML form of a binary property list, such as Xcode puts in an app. It refuses one that would expand to
/// more than `maxObjects` objects, or past the limits for an effect file.
Result<std::string> xmlOfBinaryPlist(std::string_view bytes, std::size_t maxObjects);

}  // namespace spindrift::io::designer
