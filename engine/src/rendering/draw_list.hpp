#pragma once

#include "gl/batch.hpp"
#include "resources/loaded_effect.hpp"

namespace spindrift {

/// The visible instances of one node, which are drawn together.
struct NodeDraw {
    const LoadedEffect* effect;
    const TreeNode* node;
    const NodeResources* resources;
    std::size_t firstItem = 0;  ///< Its instances are these items of the list.
    std::size_t items = 0;
    std::size_t records = 0;
    bool usesQuads = true;
    std::uint32_t firstInOrder = 0;  ///< If it is sorted, its entries start here in the sorter's order.
    gl::Group group{};

    const CompiledEmitter& emitter() const { return effect->compiled.emitters[node->emitter]; }
    bool isSorted() const { return emitter().features.isSorted && !node->isRibbon; }
    int verticesPerRecord() const;
};

/// All that one view shows, in the order of drawing. Making it touches no GL.
struct DrawList {
    std::vector<NodeDraw> draws;
    std::vector<glsl::DrawItem> items;

    void fill(std::span<LoadedEffect* const> effects, const glsl::Camera& camera);
    std::span<const glsl::DrawItem> itemsOf(const NodeDraw& draw) const {
        return std::span(items).subspan(draw.firstItem, draw.items);
    }

private:
    void add(const LoadedEffect& effect, std::size_t tree, std::size_t node, const glsl::Camera& camera);
};

}  // namespace spindrift
