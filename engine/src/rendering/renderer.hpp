#pragma once

#include "rendering/depth_sorter.hpp"

#include <map>

namespace spindrift {

/// Draws a view: it lists what is visible, sorts what asks for it, and then makes one draw call for each emitter.
class Renderer {
public:
    Renderer(SharedResources& shared, gl::Feedback& feedback);

    void lendTexture(const std::string& name, GLuint texture) { lentTextures_[name] = texture; }
    Status draw(std::span<LoadedEffect* const> effects, const View& view);
    /// Draws nothing with each of an effect's programs, in its own blend and depth state, because drivers generate code
    /// for those at the first draw.
    void warmUp(const LoadedEffect& effect);
    /// Gives back memory that has not been needed for a while.
    void trim(double now) { sorter_.trim(now); }

private:
    void addRows(NodeDraw& draw);
    void setState(const NodeDraw& draw, const ProgramInputs& inputs, GLuint lentTexture);
    GLuint lentTextureOf(const CompiledEmitter& emitter) const;

    SharedResources& shared_;
    SceneView view_;
    DepthSorter sorter_;
    DrawList list_;
    gl::Batch<glsl::DrawItem> rows_;
    gl::RowStream stream_;
    std::optional<gl::ImageTexture> white_;  ///< It stands in for a texture that the host has not lent yet.
    std::map<std::string, GLuint> lentTextures_;
};

}  // namespace spindrift
