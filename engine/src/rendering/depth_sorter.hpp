#pragma once

#include "gl/feedback.hpp"
#include "gl/state_guard.hpp"
#include "rendering/draw_list.hpp"
#include "resources/scene_view.hpp"
#include "resources/scratch_buffer.hpp"

namespace spindrift {

/// Orders the records of each sorted draw from far to near, on the GPU and with nothing read back. All the draws of a
/// view share the passes: one for the keys, and then rounds of merging. A round is one pass of a compute shader, and
/// one or two of transform feedback.
class DepthSorter {
public:
    DepthSorter(SharedResources& shared, gl::Feedback& feedback)
        : shared_(shared),
          feedback_(feedback),
          orders_{{{shared.gl, GL_DYNAMIC_COPY}, {shared.gl, GL_DYNAMIC_COPY}}},
          rowTable_(shared.gl, GL_STREAM_DRAW),
          gathered_(shared.gl, GL_DYNAMIC_COPY) {}

    /// Gives each sorted draw its place in the order.
    Status sort(DrawList& list, SceneView& view);
    void warmUp(const EffectResources& resources, SceneView& view, WarmUpAllowance& allowance);
    void trim(double now);

    /// These are the entries, the rows and the records that shaders/render/sprite.vert reads.
    const gl::TexelBuffer& order() const { return orders_[current_]; }
    const gl::TexelBuffer& rows() const { return rowTable_; }
    const gl::TexelBuffer& records() const { return *records_; }

private:
    Status gatherRecords(DrawList& list);

    /// Gives the number of entries, with their padding.
    std::size_t layOut(DrawList& list);
    void addRound(glsl::uint runs);
    void planScatteringRounds(glsl::uint longest);
    void planGatheringRounds(glsl::uint longest);
    void merge(const Program& program, std::size_t entries);

    SharedResources& shared_;
    gl::Feedback& feedback_;
    std::array<ScratchBuffer, 2> orders_;
    std::size_t current_ = 0;
    ScratchBuffer rowTable_;
    ScratchBuffer gathered_;
    const gl::TexelBuffer* records_ = nullptr;

    std::vector<DrawCall*> draws_;
    gl::Workload work_;
    std::vector<glsl::DrawItem> rows_;
    gl::Batch<glsl::DrawItem> keyRows_;
    std::vector<glsl::MergeItem> ranges_;  ///< There is one for each draw.
    std::size_t longestUnsorted_ = 0;
    gl::Batch<glsl::MergeItem> mergeRows_;
    std::vector<gl::Group> mergePasses_;
};

}  // namespace spindrift
