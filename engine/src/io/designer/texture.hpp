#pragma once

#include <spindrift/asset.hpp>
#include <spindrift/result.hpp>

#include <string_view>

namespace spindrift::io::designer {

/// Works like decodeImage, and also reads TIFF: half of all embedded textures are TIFF files, whatever their names say.
Result<Image> decodeTexture(std::string_view bytes);

/// Decodes a texture from base64, which holds the file either as it is or compressed by gzip or zlib.
Result<Image> decodeEmbeddedTexture(std::string_view base64);

}  // namespace spindrift::io::designer
