#pragma once

#include "io/bytes.hpp"

#include <spindrift/asset.hpp>
#include <spindrift/result.hpp>

#include <glm/vec2.hpp>

#include <string_view>

namespace spindrift::io {

/// This is the width and height that a header claims, before any pixel is decoded.
using ImageSize = glm::uvec2;

/// Describes how to read one format. `size` only probes the header, and `decode` is called only once that size has
/// passed the limits.
struct ImageFormat {
    bool (*matches)(std::string_view bytes);
    Result<ImageSize> (*size)(std::string_view bytes);
    Result<Image> (*decode)(std::string_view bytes, ImageSize size);
};

/// BMP has a decoder of its own. stb_image lacks run lengths, 2-bit pixels and wide masks, and misreads OS/2's files.
extern const ImageFormat bmpFormat;
extern const ImageFormat ddsFormat;
extern const ImageFormat gifFormat;
extern const ImageFormat jpegFormat;
extern const ImageFormat pngFormat;
extern const ImageFormat tgaFormat;  ///< TGA has no signature, so it must be tried last.
extern const ImageFormat webpFormat;

// A build that leaves these two formats out still knows them by their signatures.
inline bool isDds(std::string_view bytes) {
    return bytes.starts_with("DDS ");
}

inline bool isWebp(std::string_view bytes) {
    return bytes.starts_with("RIFF") && slice(bytes, 8, 4) == "WEBP";
}

/// Decodes a PNG as heights, keeping all 16 bits of a deep file.
Result<HeightMap> decodePngHeights(std::string_view bytes, ImageSize size);

}  // namespace spindrift::io
