#pragma once

#include <cstddef>
#include <string>

namespace spindrift::samples {

/// Formats a number with commas between the thousands.
std::string formatCount(std::size_t number);

}  // namespace spindrift::samples
