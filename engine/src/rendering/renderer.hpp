#pragma once

#include "gl/state_guard.hpp"
#include "rendering/depth_sorter.hpp"

namespace spindrift {

/// Draws a view: it lists what is visible in its order, sorts what asks for it, and then makes the draw calls.
class Renderer {
public:
    Renderer(SharedResources& shared, gl::Feedback& feedback);

    void lendTexture(const std::string& name, GLuint texture) { textures_.byName[name] = texture; }
    GLuint lentTexture(const std::string& name) const;

    Status draw(std::span<Drawable> drawables, const View& view, const HostWorld& world);

    /// Draws nothing with each of an effect's programs, in its own blend and depth state, because drivers generate code
    /// for those at the first draw.
    void warmUp(const LoadedEffect& effect, WarmUpAllowance& allowance);

    /// Gives back memory that has not been needed for a while.
    void trim(double now) { sorter_.trim(now); }

private:
    void addRows(DrawCall& draw);
    void setState(const DrawCall& draw, ProgramInputs inputs, std::optional<gl::StateGuard>& further);

    SharedResources& shared_;
    SceneView view_;
    DepthSorter sorter_;
    DrawList list_;
    gl::Batch<glsl::DrawItem> rows_;
    gl::RowStream stream_;
    std::optional<gl::ImageTexture> white_;
    LentTextures textures_;
};

}  // namespace spindrift
