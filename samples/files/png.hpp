#pragma once

#include <spindrift/asset.hpp>
#include <spindrift/result.hpp>

#include <string>

namespace spindrift::samples {

/// Returns the bytes of an 8-bit RGBA file.
Result<std::string> encodePng(const Image& image);

/// Writes the image as 8-bit RGBA. The file's name is UTF-8.
Status writePng(const Image& image, const std::string& file);

/// Writes the image as 8-bit RGB, without its alpha. The file's name is UTF-8.
Status writeOpaquePng(Image image, const std::string& file);

}  // namespace spindrift::samples
