#include "sprites.hpp"

#include "stage.hpp"

#include <SFML/Graphics.hpp>

#include <array>
#include <cmath>

namespace {

/// Makes a sprite that stands with the middle of its lower edge on a point.
sf::Sprite standing(const sf::Texture& texture, const sf::IntRect& frame, sf::Vector2f foot) {
    sf::Sprite sprite(texture, frame);
    sprite.setOrigin(std::floor(static_cast<float>(frame.width) / 2), static_cast<float>(frame.height));
    sprite.setPosition(foot);
    return sprite;
}

sf::Sprite standing(const sf::Texture& texture, sf::Vector2f foot) {
    return standing(texture, {{0, 0}, sf::Vector2i(texture.getSize())}, foot);
}

/// Fills the stage below a wavy skyline, one column of pixels at a time.
void drawHills(sf::RenderTarget& target, float meanY, float amplitude, float phase, sf::Color color) {
    sf::VertexArray strip(sf::TriangleStrip);
    for (int column = 0; column < static_cast<int>(stage::width); ++column) {
        const auto x = static_cast<float>(column);
        const float y = std::round(meanY + amplitude * (std::sin(0.05F * x + phase) + 0.4F * std::sin(0.13F * x)));
        for (const float side : {x, x + 1}) {
            strip.append({{side, y}, color});
            strip.append({{side, stage::height}, color});
        }
    }
    target.draw(strip);
}

}  // namespace

void Sprites::drawSky(sf::RenderTarget& target) {
    const sf::Color zenith(10, 12, 38);
    const sf::Color horizon(78, 52, 104);
    const std::array<sf::Vertex, 4> sky{{{{0, 0}, zenith},
                                         {{stage::width, 0}, zenith},
                                         {{0, stage::groundY}, horizon},
                                         {{stage::width, stage::groundY}, horizon}}};
    target.draw(sky.data(), sky.size(), sf::TriangleStrip);
    sf::CircleShape moon(6);
    moon.setPosition(130, 9);
    moon.setFillColor({226, 224, 204});
    target.draw(moon);
    drawHills(target, 56, 7, 2, {44, 40, 86});
}

void Sprites::drawVillage(sf::RenderTarget& target) const {
    drawHills(target, 68, 3, 0, {60, 68, 116});
    for (const float x : {8.0F, 24.0F, 40.0F, 116.0F, 134.0F, 151.0F}) {
        target.draw(standing(art_.pine, {x, stage::groundY + std::round(1.5F * std::sin(x))}));
    }
    drawHills(target, stage::groundY - 1, 0.6F, 1, {132, 150, 196});
    target.draw(standing(art_.cabin, {stage::cabinX, stage::groundY}));
    target.draw(standing(art_.logs, {stage::fireX, stage::fireY + 3}));
}

void Sprites::drawHero(sf::RenderTarget& target, double time) const {
    const double stroll = 0.4 * time - 1.3;
    const sf::Vector2i size(static_cast<int>(art_.hero.getSize().x / 2), static_cast<int>(art_.hero.getSize().y));
    const int frame = static_cast<int>(5 * time) % 2;
    const auto x = static_cast<float>(std::round(stage::fireX + 45 * std::sin(stroll)));
    sf::Sprite hero = standing(art_.hero, {{frame * size.x, 0}, size}, {x, stage::fireY + 6});
    hero.setScale(std::cos(stroll) > 0 ? 1 : -1, 1);
    target.draw(hero);
}
