#pragma once

#include "gl/row_stream.hpp"
#include "runtime/loaded_effect.hpp"
#include "runtime/sorter.hpp"

#include <map>

namespace spindrift {

/// Draws effects, with one draw call a pool.
class DrawPass {
public:
    DrawPass(gl::Context& gl, gl::Feedback& feedback) : gl_(gl), view_(gl), sorter_(gl, feedback), rows_(gl) {}

    void lendTexture(const std::string& name, GLuint texture) { lentTextures_[name] = texture; }
    void begin(const View& view) { view_.set(view); }
    Status draw(const LoadedEffect& loaded);

private:
    Status draw(const LoadedEffect& loaded, std::size_t emitter, const Pool& pool);
    bool needsQuads(const LoadedEffect& loaded, std::size_t emitter) const;
    void setState(const Look& look, const Pool& pool);
    void submit(int verticesPerItem);

    gl::Context& gl_;
    SceneView view_;
    Sorter sorter_;
    gl::RowStream rows_;
    gl::Batch<glsl::Sprites> sprites_;
    std::vector<const Instance*> seen_;
    std::map<std::string, GLuint> lentTextures_;
};

}  // namespace spindrift
