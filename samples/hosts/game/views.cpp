#include "views.hpp"

#include "render_target.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <cmath>

namespace {

constexpr spindrift::FramebufferInfo framebuffer{.colorAttachments = RenderTarget::colorAttachments,
                                                 .multisampled = true};

glm::mat4 perspectiveFor(glm::vec2 size, float degrees, float nearest, float farthest) {
    return glm::perspective(glm::radians(degrees), size.x / size.y, nearest, farthest);
}

void addLights(spindrift::View& view, const Game& game) {
    view.light = {.direction = {0.5F, 0.6F, -0.7F}, .color = {0.26F, 0.3F, 0.42F}, .ambient = {0.2F, 0.22F, 0.3F}};
    for (const glm::vec3& torch : level::torches) {
        const auto flicker = static_cast<float>(1 + 0.1 * std::sin(13 * game.time + torch.y) * std::sin(7 * game.time));
        const glm::vec3 flame = game.toWorld(torch + glm::vec3(0, 0, 0.3F));
        view.pointLights.push_back({.position = flame, .color = flicker * glm::vec3(4, 1.9F, 0.6F), .range = 9});
    }
    // The rocket's light dies with its stars, in the second after its flight.
    const double sinceBurst = game.time - game.rocketLaunchTime - level::rocketFlightSeconds;
    const auto glare = static_cast<float>(std::clamp(1 - sinceBurst, 0.0, 1.0));
    view.pointLights.push_back({.position = game.rocket(), .color = glare * glm::vec3(7, 5, 3), .range = 12});
}

void addFog(spindrift::View& view, const Game& game) {
    view.fog = {.color = {0.11F, 0.14F, 0.22F},
                .density = 0.025F,
                .heightDensity = 0.05F,
                .height = game.levelOrigin.z,
                .heightFalloff = 0.7F};
}

}  // namespace

spindrift::View playerView(const Game& game, glm::ivec2 size) {
    const glm::mat4 viewFromPlayer = glm::lookAt(glm::vec3(0), glm::vec3(0, 1, 0), glm::vec3(0, 0, 1));
    spindrift::View view{.viewFromWorld = viewFromPlayer * glm::inverse(game.worldFromPlayer()),
                         .clipFromView = perspectiveFor(size, 55, 0.2F, 150),
                         .viewportSize = size,
                         .layers = worldLayer | weatherLayer,
                         .upright = true,
                         .framebuffer = framebuffer};
    addLights(view, game);
    addFog(view, game);
    return view;
}

spindrift::View weaponView(spindrift::View player) {
    player.clipFromView = perspectiveFor(player.viewportSize, 45, 0.05F, 5);
    player.layers = weaponLayer;
    return player;
}

spindrift::View mapView(const Game& game, int side) {
    constexpr float radius = 9;
    const glm::vec3 above = game.toWorld({0, 0, 20});
    return {.viewFromWorld = glm::translate(glm::mat4(1), -above),
            .clipFromView = glm::ortho(-radius, radius, -radius, radius, 0.0F, 30.0F),
            .viewportSize = {side, side},
            .layers = worldLayer | mapLayer,
            .framebuffer = framebuffer};
}
