#include "renderer.hpp"

#include "views.hpp"

#include <GL/glew.h>

namespace {

/// Keeps drawing within a rectangle of the framebuffer, and fills that with a colour.
void beginInset(glm::ivec2 corner, glm::ivec2 size, const glm::vec3& color) {
    glViewport(corner.x, corner.y, size.x, size.y);
    glScissor(corner.x, corner.y, size.x, size.y);
    glEnable(GL_SCISSOR_TEST);
    RenderTarget::clear(color);
}

void endInset() {
    glDisable(GL_SCISSOR_TEST);
}

}  // namespace

void Renderer::drawLoadingScreen(Effects& effects) const {
    target_.bind();  // Some drivers compile a program again for each format that it draws into.
    effects.continueLoading();
    RenderTarget::clear(glm::vec3(0));
    beginInset({0, 0}, {static_cast<float>(size_.x) * effects.loadedShare(), 6}, glm::vec3(1));
    endInset();
    target_.copyToWindow();
}

void Renderer::draw(const Game& game, const spindrift::View& player, Effects& effects) const {
    target_.bind();
    drawWorld(game, player, effects);
    drawWeapon(game, weaponView(player), effects);
    drawMinimap(game, effects);
    target_.copyToWindow();
}

void Renderer::drawWorld(const Game& game, const spindrift::View& view, Effects& effects) const {
    RenderTarget::clear(view.fog.color);
    scenery_.drawSolids(view, {&level::ground, 1}, game.worldFromLevel());
    scenery_.drawSolids(view, level::boxes(), game.worldFromLevel());
    effects.drawBeyondGlass(view);
    if (settings_.hasGlass) scenery_.drawGlass(view, level::pane, game.worldFromLevel());
    effects.drawBeforeGlass(view);
}

void Renderer::drawWeapon(const Game& game, const spindrift::View& view, Effects& effects) const {
    glClear(GL_DEPTH_BUFFER_BIT);  // The weapon never pokes into a wall.
    if (settings_.showsWeapon) scenery_.drawSolids(view, gun::boxes(), game.worldFromPlayer());
    effects.draw(view);
}

void Renderer::drawMinimap(const Game& game, Effects& effects) const {
    constexpr int side = 144;
    constexpr int margin = 16;
    constexpr int border = 2;
    const glm::ivec2 corner = size_ - side - margin;
    const spindrift::View view = mapView(game, side);
    beginInset(corner - border, view.viewportSize + 2 * border, glm::vec3(0.6F));
    beginInset(corner, view.viewportSize, {0.04F, 0.05F, 0.09F});
    scenery_.drawSolids(view, level::boxes(), game.worldFromLevel());
    effects.draw(view);
    endInset();
}
