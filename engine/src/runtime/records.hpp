#pragma once

#include "gl/texel_buffer.hpp"

#include <array>

namespace spindrift {

/// The two buffers that an emitter's records go back and forth between.
class SPINDRIFT_API Records {
public:
    Records(gl::Context& gl, GLenum usage) : buffers_{{{gl, usage}, {gl, usage}}} {}

    const gl::TexelBuffer& current() const { return buffers_[current_]; }
    gl::TexelBuffer& next() { return buffers_[1 - current_]; }
    void flip() { current_ = 1 - current_; }

    /// Makes room in next(). Growing copies nothing, since a step rewrites every record anyway. `expected` is the
    /// size that the pool is likely to settle at.
    Status reserve(std::size_t texels, std::size_t expected);

private:
    std::array<gl::TexelBuffer, 2> buffers_;
    std::size_t current_ = 0;
};

}  // namespace spindrift
