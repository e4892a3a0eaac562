#pragma once

#include <spindrift/asset.hpp>
#include <spindrift/result.hpp>

#include <string>

namespace spindrift::samples {

/// Writes the image as 8-bit RGB, without its alpha. The file's name is UTF-8.
Status writeOpaquePng(Image image, const std::string& file);

}  // namespace spindrift::samples
