#pragma once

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

// stb_image has BMP and TGA too, but refuses or misreads many valid files of both, and accepts ones that are cut short.
extern const ImageFormat bmpFormat;
extern const ImageFormat jpegFormat;
extern const ImageFormat pngFormat;
extern const ImageFormat tgaFormat;  ///< TGA has no signature, so it must be tried last.

/// Decodes a PNG as heights, keeping all 16 bits of a deep file.
Result<HeightMap> decodePngHeights(std::string_view bytes, ImageSize size);

}  // namespace spindrift::io
