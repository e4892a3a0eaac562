#pragma once

#include <spindrift/shape.hpp>

namespace spindrift {

/// Whether particles may be born on this pixel.
inline bool isOpaque(const ImageShape& shape, std::size_t pixel) {
    return static_cast<float>(shape.file.data->rgba[4 * pixel + 3]) >= 255 * shape.threshold;
}

}  // namespace spindrift
