#pragma once

#include "gl/feedback.hpp"
#include "runtime/records.hpp"
#include "runtime/scene_view.hpp"

namespace spindrift {

struct Pool;

/// Orders the items of a draw from far to near, on the GPU and with nothing read back.
class Sorter {
public:
    Sorter(gl::Context& gl, gl::Feedback& feedback)
        : feedback_(feedback), order_(gl, GL_DYNAMIC_COPY), rows_(gl, GL_STREAM_DRAW) {}

    /// For a batch that is a single draw.
    Status sort(const Pool& pool, const gl::Batch<glsl::Sprites>& sprites, SceneView& view);
    /// Binds what shaders/draw/item.glsl reads.
    void bind() const;

private:
    Status merge(const Pool& pool, std::uint32_t items, std::uint32_t width);

    gl::Feedback& feedback_;
    Records order_;
    Records rows_;
    gl::Batch<glsl::Merge> merges_;
};

}  // namespace spindrift
