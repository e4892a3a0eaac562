#pragma once

#include <spindrift/asset.hpp>
#include <spindrift/result.hpp>

#include <string_view>

namespace spindrift::io::designer {

Result<Image> decodeTiff(std::string_view bytes);

}  // namespace spindrift::io::designer
