#pragma once

#include <spindrift/asset.hpp>
#include <spindrift/result.hpp>

#include <cstddef>
#include <string_view>

/// These functions decode through stb_image. They fail once a PNG's data needs more than `maxBytes`.
namespace spindrift::io::stb {

Result<Image> decodeColors(std::string_view bytes, std::size_t maxBytes = 0);
/// stb_image makes up zeros for whatever a GIF or a TGA lacks. This fails instead.
Result<Image> decodeColorsUnlessShort(std::string_view bytes);
Result<HeightMap> decodeHeights(std::string_view bytes, std::size_t maxBytes);

}  // namespace spindrift::io::stb
