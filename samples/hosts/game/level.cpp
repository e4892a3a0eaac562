#include "level.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <cmath>
#include <vector>

namespace {

constexpr glm::vec3 stone{0.62F, 0.58F, 0.55F};
constexpr glm::vec3 iron{0.3F, 0.31F, 0.35F};

void addWalls(std::vector<Box>& boxes) {
    boxes.push_back({{6.5F, 2, 1.9F}, {1, 22, 3.8F}, stone, 0.38F});
    // Two rows of pillars lead away into the fog.
    for (int row = 0; row < 9; ++row) {
        const float y = 5.2F * static_cast<float>(row) - 2.4F;
        boxes.push_back({{-5.4F, y, 2.2F}, {0.9F, 0.9F, 4.4F}, stone, 0.38F});
        if (row > 2) boxes.push_back({{6.4F, y, 2.2F}, {0.9F, 0.9F, 4.4F}, stone, 0.38F});
    }
    boxes.push_back({{-5.4F, 18.4F, 4.65F}, {1.2F, 43, 0.5F}, stone, 0.5F});
}

void addPaneFrame(std::vector<Box>& boxes) {
    const glm::vec3& center = level::pane.center;
    const glm::vec3& size = level::pane.size;
    for (const float side : {-0.5F, 0.5F}) {
        boxes.push_back({center + glm::vec3(side * size.x, 0, -0.05F), {0.08F, 0.08F, size.z + 0.2F}, iron});
        boxes.push_back({center + glm::vec3(0, 0, side * size.z), {size.x, 0.04F, 0.03F}, level::pane.albedo, 0, 0.9F});
    }
}

/// Adds something that reaches from the ground up to an effect.
void addStand(std::vector<Box>& boxes, const glm::vec3& top, float width) {
    boxes.push_back({{top.x, top.y, top.z / 2}, {width, width, top.z}, iron});
}

std::vector<Box> buildLevel() {
    std::vector<Box> boxes;
    addWalls(boxes);
    addPaneFrame(boxes);
    for (const glm::vec3& fountain : level::fountains) addStand(boxes, fountain, 0.3F);
    for (const glm::vec3& pot : level::smokePots) addStand(boxes, pot, 0.5F);
    for (const glm::vec3& torch : level::torches) {
        addStand(boxes, torch, 0.07F);
        boxes.push_back({torch - glm::vec3(0, 0, 0.06F), {0.24F, 0.24F, 0.12F}, iron});
    }
    boxes.push_back({{2.7F, -1.4F, 0.6F}, {1.2F, 1.2F, 1.2F}, {0.6F, 0.42F, 0.26F}, 0.3F});
    return boxes;
}

}  // namespace

std::span<const Box> level::boxes() {
    static const std::vector<Box> all = buildLevel();
    return all;
}

Hit level::hitOf(int shot) {
    constexpr glm::vec3 amber{1, 0.6F, 0.2F};
    constexpr glm::vec3 blue{0.3F, 0.7F, 1};
    constexpr std::array<Hit, 4> hits{{{{5.98F, -1, 1.9F}, {-1, 0, 0}, blue, 1.3F},
                                       {{2.5F, -2.02F, 0.9F}, {0, -1, 0}, amber, 0.8F},
                                       {{1, -1.5F, 0.02F}, {0, 0, 1}, blue, 1},
                                       {{2.9F, -1.3F, 1.22F}, {0, 0, 1}, amber, 0.8F}}};
    return hits[shot % hits.size()];
}

glm::vec3 level::rocketPosition(double secondsSinceLaunch) {
    const auto progress = static_cast<float>(std::min(secondsSinceLaunch / rocketFlightSeconds, 1.0));
    const float turn = 16 * progress;
    const glm::vec3 corkscrew = 0.4F * glm::vec3(0, std::cos(turn), std::sin(turn));
    const glm::vec3 arc(0, 0, 9 * progress * (1 - progress));
    return glm::mix(glm::vec3(-5, 0, 2.6F), glm::vec3(4, 5, 5.8F), progress) + arc + corkscrew;
}

glm::mat4 level::levelFromPlayer(double time) {
    const auto sway = static_cast<float>(std::sin(0.5 * (time - 2)));
    const glm::mat4 placed = glm::translate(glm::mat4(1), {2 * sway, -7.5F, 1.7F});
    const glm::mat4 turned = glm::rotate(placed, 0.2F * sway, {0, 0, 1});
    const glm::mat4 raised = glm::rotate(turned, 0.06F, {1, 0, 0});
    return glm::rotate(raised, 0.06F * sway, {0, 1, 0});  // The player leans into each turn.
}

std::span<const Box> gun::boxes() {
    static constexpr glm::vec3 violet{0.8F, 0.3F, 1};
    static constexpr glm::vec3 steel{1, 1, 1};
    static constexpr std::array<Box, 6> all{{
        {muzzle + glm::vec3(0, -0.02F, 0), {0.045F, 0.04F, 0.045F}, stone},
        {muzzle + glm::vec3(0, -0.18F, 0), {0.028F, 0.32F, 0.028F}, steel},
        {muzzle + glm::vec3(0, -0.52F, -0.01F), {0.06F, 0.4F, 0.065F}, steel},
        {muzzle + glm::vec3(0, -0.47F, 0.028F), {0.018F, 0.22F, 0.012F}, stone},
        {muzzle + glm::vec3(0, -0.47F, 0.005F), {0.062F, 0.22F, 0.006F}, violet, 0, 0.8F},
        {muzzle + glm::vec3(0, -0.42F, -0.08F), {0.035F, 0.06F, 0.1F}, iron},
    }};
    return all;
}

glm::mat4 Game::worldFromLevel() const {
    return glm::translate(glm::mat4(1), levelOrigin);
}
