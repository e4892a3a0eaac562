#pragma once

#include <spindrift/asset.hpp>
#include <spindrift/result.hpp>

#include <cstddef>
#include <string_view>

/// These functions decode PNG and JPEG files through stb_image. Each fails once a PNG's data needs more than
/// `maxBytes`.
namespace spindrift::io::stb {

Result<Image> decodeColors(std::string_view bytes, std::size_t maxBytes = 0);
Result<HeightMap> decodeHeights(std::string_view bytes, std::size_t maxBytes);

}  // namespace spindrift::io::stb
