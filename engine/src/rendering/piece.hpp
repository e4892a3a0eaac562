#pragma once

#include "rendering/visibility.hpp"

namespace spindrift {

/// An instance that a view may show.
struct Drawable {
    const LoadedEffect* effect;
    PlayingInstance* instance;
    double depth = 0;
};

/// Blends of one of the last two kinds give the same picture in any order.
enum class BlendKind { Ordered, Adding, Multiplying };

/// All that must be equal for particles to be drawn in one call with their own program.
struct DrawState {
    const void* program = nullptr;  ///< Unless that can mix emitters, this is the node, which no other shares.
    GLuint texture = 0;
    int meshCorners = 0;
    Blend blend{};
    bool depthTest = true;
    bool lowResolution = false;

    bool operator==(const DrawState&) const = default;
};

/// One instance's records of one node, which are in view.
struct Piece {
    const LoadedEffect* effect;
    const PlayingInstance* instance;
    std::size_t tree;
    std::size_t node;
    Footprint footprint;
    DrawState state;
    std::size_t sequence = 0;  ///< The picture must be that of drawing the pieces in this order.
    std::size_t cluster = 0;   ///< Pieces whose particles are sorted together have the same one.
    std::size_t draw = 0;

    const TreeNode& treeNode() const { return effect->compiled.trees[tree].nodes[node]; }
    const CompiledEmitter& emitter() const { return effect->compiled.emitters[treeNode().emitter]; }
    const NodeResources& resources() const { return effect->resources.trees[tree][node]; }
    const Segment& segment() const { return instance->trees[tree].node(node).after; }
    bool isSorted() const { return emitter().features.isSorted && !treeNode().isRibbon; }
    bool writesDepth() const { return emitter().features.writesDepth && !treeNode().isRibbon; }
};

}  // namespace spindrift
