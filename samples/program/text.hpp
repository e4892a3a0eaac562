#pragma once

#include <cstddef>
#include <string>

namespace spindrift::samples {

/// With commas between the thousands.
std::string grouped(std::size_t number);

}  // namespace spindrift::samples
