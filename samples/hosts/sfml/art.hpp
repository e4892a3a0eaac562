#pragma once

#include <SFML/Graphics/Texture.hpp>

/// The game's pixel art. It needs a GL context.
struct Art {
    Art();

    sf::Texture cabin;
    sf::Texture pine;
    sf::Texture logs;
    sf::Texture hero;  ///< It holds the two frames of a walk, side by side.
};
