#pragma once

#include <string_view>

namespace spindrift::samples {

/// Editors on Windows start a file of UTF-8 with these bytes.
inline constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

}  // namespace spindrift::samples
