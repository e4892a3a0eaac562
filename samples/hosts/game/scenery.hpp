#pragma once

#include "level.hpp"
#include "program.hpp"

#include <spindrift/view.hpp>

/// The game's own renderer, which draws lit boxes in fog. It knows nothing of particles.
class Scenery {
public:
    Scenery();

    void drawSolids(const spindrift::View& view, std::span<const Box> boxes, const glm::mat4& worldFromModel) const;
    /// Multiplies what has been drawn behind the pane by its albedo. It writes no depth.
    void drawGlass(const spindrift::View& view, const Box& pane, const glm::mat4& worldFromModel) const;

private:
    Program solid_{"box.vert", "solid.frag"};
    Program glass_{"box.vert", "glass.frag"};
};
