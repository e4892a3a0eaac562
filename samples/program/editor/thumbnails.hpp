#pragma once

#include <spindrift/io.hpp>

namespace spindrift::samples {

/// Shows what a file holds, at a glance.
struct Thumbnail {
    Image picture{};        ///< It has no pixels for a file that is text.
    std::string excerpt{};  ///< This is the start of a hook's code, in place of a picture.
    std::string caption{};  ///< It gives the size, such as "64 x 64" or "12 triangles".
};

/// Reads a file that holds a kind of asset, as io::assetKind names it. The picture's sides are at most `side` pixels.
Result<Thumbnail> makeThumbnail(std::string_view kind, const std::string& file, const io::FileReader& reader, int side);

}  // namespace spindrift::samples
