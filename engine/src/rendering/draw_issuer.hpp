#pragma once

#include "rendering/depth_sorter.hpp"
#include "rendering/scratch_targets.hpp"

namespace spindrift {

/// Gives the pixels of a viewport of this size that a footprint can touch.
gl::PixelBox pixelsOf(const Footprint& footprint, const glm::ivec2& size);

/// Gives the arguments of a pass over these pixels of a target, with no depth test.
glsl::ScreenPass screenPassOver(const gl::PixelBox& box, const gl::TargetDescription& target);

/// Makes the GL calls for the draws of a list.
class DrawIssuer {
public:
    DrawIssuer(SharedResources& shared, const DepthSorter& sorter, const SceneView& view);

    /// This texture stands in for any that is missing.
    GLuint white() const { return white_ ? white_->name() : 0; }

    /// Gives each draw its rows, and uploads them.
    void upload(DrawList& list);
    /// Uploads one row that draws nothing, and gives it to a draw.
    void uploadPadding(DrawCall& draw);

    /// Draws with the rasteriser. A layer is to be laid over the target later, so its alpha must be its coverage.
    void drawTriangles(const DrawCall& draw, bool isInLayer = false);
    void warmUp(const DrawCall& draw);

    /// Puts a program in use with a draw's inputs.
    void use(const DrawCall& draw, const Program& program);
    /// Runs that program, which is a compute shader, on the draw's rows.
    void dispatch(const DrawCall& draw, const Program& program, const glsl::ScreenPass& pass, const gl::Buffer& target);
    /// Runs the program in use on the pixels of a pass, as this many quads, and blends it with this factor for the
    /// destination.
    void cover(const Program& program, const glsl::ScreenPass& pass, GLenum destination, std::uint32_t quads = 1);

private:
    void setState(const DrawCall& draw, bool isInLayer);

    SharedResources& shared_;
    const DepthSorter& sorter_;
    const SceneView& view_;
    gl::Batch<glsl::DrawItem> rows_;
    gl::RowStream stream_;
    std::optional<gl::ImageTexture> white_;
};

}  // namespace spindrift
