#pragma once

#include <spindrift/result.hpp>

#include <cstddef>
#include <string>

namespace spindrift::samples {

/// With commas between the thousands.
std::string grouped(std::size_t number);

/// Replaces the file, whose name is UTF-8.
Status writeFile(const std::string& file, const std::string& bytes);

}  // namespace spindrift::samples
