// This is the game without its graphics: what stands where, and what happens when. Units are metres, with +z up.
#pragma once

#include <glm/mat4x4.hpp>

#include <array>
#include <span>

struct Box {
    glm::vec3 center;
    glm::vec3 size;
    glm::vec3 albedo;
    float stoneSize = 0;  ///< The height of a course of its masonry, or 0 if it is smooth.
    float emission = 0;
};

/// Where a bullet lands.
struct Hit {
    glm::vec3 position;
    glm::vec3 normal;
    glm::vec3 sparkColor;
    float sparkScale;
};

/// These are in the level's own coordinates, which an origin shift does not change.
namespace level {

inline constexpr Box ground{{0, 40, -0.5F}, {200, 120, 1}, {0.46F, 0.46F, 0.5F}, 0.6F};
inline constexpr Box pane{{-1.4F, -1, 1.3F}, {3, 0.02F, 2.3F}, {0.3F, 0.95F, 0.7F}};
inline constexpr std::array<glm::vec3, 2> fountains{{{-2.25F, 0.2F, 0.25F}, {-0.65F, -2, 0.25F}}};
inline constexpr std::array<glm::vec3, 2> smokePots{{{0.9F, 1.6F, 0.9F}, {3.6F, 1.8F, 0.9F}}};
inline constexpr std::array<glm::vec3, 4> torches{
    {{-3.7F, -2, 2.1F}, {4.8F, 0, 2.1F}, {-3.7F, 8, 3.2F}, {1.8F, 19, 3.2F}}};
inline constexpr double shotInterval = 0.2;
inline constexpr double rocketFlightSeconds = 2.6;

/// Returns all that stands on the ground, but for the pane itself.
std::span<const Box> boxes();
Hit hitOf(int shot);
/// The rocket stands still once its flight is over.
glm::vec3 rocketPosition(double secondsSinceLaunch);
/// The player's space has the eye at its origin, and looks along +y.
glm::mat4 levelFromPlayer(double time);

}  // namespace level

/// These are in the player's space.
namespace gun {

inline constexpr glm::vec3 muzzle{0.2F, 1.15F, -0.24F};

std::span<const Box> boxes();

}  // namespace gun

/// All that changes as the game runs. The world is the level, moved so that the player stays near its origin.
struct Game {
    double time = 0;
    double rocketLaunchTime = 0;
    glm::vec3 levelOrigin{0};  ///< In the world. It is the sum of the origin shifts so far.

    glm::vec3 toWorld(const glm::vec3& inLevel) const { return inLevel + levelOrigin; }
    glm::mat4 worldFromLevel() const;
    glm::mat4 worldFromPlayer() const { return worldFromLevel() * level::levelFromPlayer(time); }
    glm::vec3 eye() const { return worldFromPlayer()[3]; }
    glm::vec3 rocket() const { return toWorld(level::rocketPosition(time - rocketLaunchTime)); }
};
