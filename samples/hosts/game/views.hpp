// These views describe the cameras, the lights and the fog, to the game's own renderer and to the engine alike.
#pragma once

#include "level.hpp"

#include <spindrift/view.hpp>

inline constexpr std::uint32_t worldLayer = 1U << 0U;
inline constexpr std::uint32_t weatherLayer = 1U << 1U;
inline constexpr std::uint32_t weaponLayer = 1U << 2U;
inline constexpr std::uint32_t mapLayer = 1U << 3U;

spindrift::View playerView(const Game& game, glm::ivec2 size);
/// The weapon has the player's eye and lights, with a lens and a depth range of its own.
spindrift::View weaponView(spindrift::View player);
/// The minimap looks straight down on the courtyard, in a square of this many pixels a side.
spindrift::View mapView(const Game& game, int side);
