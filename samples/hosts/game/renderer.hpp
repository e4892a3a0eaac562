#pragma once

#include "effects.hpp"
#include "render_target.hpp"
#include "scenery.hpp"
#include "settings.hpp"

/// Draws a frame in three passes, each of which has scenery and particles: the world, the weapon and the minimap.
class Renderer {
public:
    Renderer(glm::ivec2 size, const Settings& settings) : size_(size), settings_(settings), target_(size) {}

    /// Takes the loading of the effects one slice further, and draws a bar of its progress.
    void drawLoadingScreen(Effects& effects) const;
    void draw(const Game& game, const spindrift::View& player, Effects& effects) const;

private:
    void drawWorld(const Game& game, const spindrift::View& view, Effects& effects) const;
    void drawWeapon(const Game& game, const spindrift::View& view, Effects& effects) const;
    void drawMinimap(const Game& game, Effects& effects) const;

    glm::ivec2 size_;
    Settings settings_;
    RenderTarget target_;
    Scenery scenery_;
};
