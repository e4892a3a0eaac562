#pragma once

#include "gl/row_stream.hpp"
#include "runtime/loaded_effect.hpp"

#include <map>

namespace spindrift {

/// Draws effects, with one draw call a pool.
class DrawPass {
public:
    explicit DrawPass(gl::Context& gl) : cameraBlock_(gl), rows_(gl) {}

    void lendTexture(const std::string& name, GLuint texture) { lentTextures_[name] = texture; }
    void begin(const View& view);
    void draw(const LoadedEffect& loaded);

private:
    void draw(const LoadedEffect& loaded, std::size_t emitter, const Pool& pool);
    bool needsQuads(const LoadedEffect& loaded, std::size_t emitter) const;
    void setState(const Look& look, const Pool& pool) const;

    glsl::Camera camera_{};
    gl::Buffer cameraBlock_;
    gl::RowStream rows_;
    gl::Batch<glsl::Sprites> sprites_;
    std::vector<const Instance*> seen_;
    std::map<std::string, GLuint> lentTextures_;
};

}  // namespace spindrift
