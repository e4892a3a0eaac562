#include "runtime/records.hpp"

#include <algorithm>

namespace spindrift {

Status Records::reserve(std::size_t texels, std::size_t expected) {
    gl::TexelBuffer& buffer = next();
    if (texels <= buffer.capacity()) return {};
    // Doubling reaches the expected size in a few steps and stops there, so a steady pool wastes next to nothing.
    const std::size_t settled = expected + expected / 32;
    const std::size_t roomy = texels <= settled ? std::min(2 * texels, settled) : texels + texels / 4;
    if (buffer.allocate(std::max<std::size_t>(roomy, 256))) return {};
    return buffer.allocate(texels);
}

}  // namespace spindrift
