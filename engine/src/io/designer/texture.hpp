#pragma once

#include <spindrift/asset.hpp>
#include <spindrift/result.hpp>

#include <string_view>

namespace spindrift::io::designer {

/// As decodeImage, and TIFF too: half of all embedded textures are that, whatever their names say.
Result<Image> decodeTexture(std::string_view bytes);

/// From base64, which holds the file as it is or compressed by gzip or zlib.
Result<Image> decodeEmbeddedTexture(std::string_view base64);

}  // namespace spindrift::io::designer
