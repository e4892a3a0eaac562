#pragma once

#include <spindrift/spindrift.hpp>

#include <SFML/Graphics/RenderTarget.hpp>

inline constexpr std::uint32_t skyLayer = 1U << 0U;      ///< It lies behind the village.
inline constexpr std::uint32_t villageLayer = 1U << 1U;  ///< It lies between the village and the hero.
inline constexpr std::uint32_t frontLayer = 1U << 2U;    ///< It lies over everything.

/// The game's particles. It reads their files from the folder `effects`, and throws on a failure.
class Particles {
public:
    /// The window's context must be active, from now until the object is destroyed.
    Particles();

    void update(double seconds);
    /// Draws the instances on these layers, through the target's present view.
    void draw(const sf::RenderTarget& target, std::uint32_t layers);

private:
    spindrift::EffectId load(const std::string& name);

    spindrift::Engine engine_;
};
