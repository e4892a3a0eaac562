#pragma once

#include "gl/texel_buffer.hpp"
#include "resources/peak_usage.hpp"

namespace spindrift {

/// A buffer that is filled anew for each use. It grows on demand, and shrinks when the demand has passed.
class ScratchBuffer : public gl::TexelBuffer {
public:
    using TexelBuffer::TexelBuffer;

    /// Growing loses the contents.
    Status reserve(std::size_t texels);
    /// Makes room for these texels, and writes them.
    Status fill(std::span<const glm::uvec4> texels);
    void trim(double now);

private:
    PeakUsage usage_;
};

}  // namespace spindrift
