#pragma once

#include "gl/row_stream.hpp"
#include "runtime/loaded_effect.hpp"

namespace spindrift {

/// Draws effects, with one draw call a pool.
class DrawPass {
public:
    explicit DrawPass(gl::Context& gl) : cameraBlock_(gl), rows_(gl) {}

    void begin(const View& view);
    void draw(const LoadedEffect& loaded);

private:
    void draw(const LoadedEffect& loaded, const Emitter& emitter, const Pool& pool);
    bool needsQuads(const Emitter& emitter, const std::vector<Instance*>& instances) const;

    glsl::Camera camera_{};
    gl::Buffer cameraBlock_;
    gl::RowStream rows_;
    gl::Batch<glsl::Sprites> sprites_;
};

}  // namespace spindrift
