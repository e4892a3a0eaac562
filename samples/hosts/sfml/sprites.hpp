#pragma once

#include "art.hpp"

#include <SFML/Graphics/RenderTarget.hpp>

/// The game's own drawing, in three parts from back to front. It knows nothing of particles.
class Sprites {
public:
    static void drawSky(sf::RenderTarget& target);
    void drawVillage(sf::RenderTarget& target) const;
    /// The hero walks to and fro in front of the fire.
    void drawHero(sf::RenderTarget& target, double time) const;

private:
    Art art_;
};
