#pragma once

#include "gl/feedback.hpp"
#include "rendering/draw_list.hpp"
#include "resources/scene_view.hpp"
#include "resources/scratch_buffer.hpp"

namespace spindrift {

/// Orders the records of each sorted draw from far to near, on the GPU and with nothing read back. All the draws of a
/// view share the passes: one for the keys of each pool, and one for each round of merging.
class DepthSorter {
public:
    DepthSorter(SharedResources& shared, gl::Feedback& feedback)
        : shared_(shared),
          feedback_(feedback),
          orders_{{{shared.gl, GL_DYNAMIC_COPY}, {shared.gl, GL_DYNAMIC_COPY}}},
          rowTable_(shared.gl, GL_STREAM_DRAW) {}

    /// Gives each sorted draw its place in the order.
    Status sort(DrawList& list, SceneView& view);
    void warmUp(const EffectResources& resources, SceneView& view);
    void trim(double now);

    /// These are the entries and the rows that shaders/render/sprite.vert reads.
    const gl::TexelBuffer& order() const { return orders_[current_]; }
    const gl::TexelBuffer& rows() const { return rowTable_; }

private:
    struct KeyPass {
        const Pool* pool;
        gl::Group group;
    };

    /// Gives the number of entries, with their padding.
    std::size_t layOut(const DrawList& list);
    void writeKeys(const Program& program, std::size_t entries);
    void merge(const Program& program, std::size_t entries);

    SharedResources& shared_;
    gl::Feedback& feedback_;
    std::array<ScratchBuffer, 2> orders_;
    std::size_t current_ = 0;
    ScratchBuffer rowTable_;

    std::vector<NodeDraw*> draws_;
    gl::Workload work_;
    std::vector<glsl::DrawItem> rows_;
    gl::Batch<glsl::DrawItem> keyRows_;
    std::vector<KeyPass> keyPasses_;
    std::vector<glsl::MergeItem> ranges_;  ///< There is one for each draw.
    std::size_t longestUnsorted_ = 0;
    gl::Batch<glsl::MergeItem> mergeRows_;
    std::vector<gl::Group> mergePasses_;
};

}  // namespace spindrift
