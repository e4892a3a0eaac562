// usage: winter [FRAMES PICTURE.png] [--no-particles]
// A 2D village with particles between its sprites. With a picture's name it runs that many frames of 1/30 s, and saves
// the last.
#include "particles.hpp"
#include "sprites.hpp"
#include "stage.hpp"

#include <SFML/Graphics.hpp>

#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <string>
#include <vector>

namespace {

struct Arguments {
    bool showsParticles = true;
    int frames = 0;  ///< With 0, the game runs until its window is closed.
    std::string picture{};
};

Arguments readArguments(std::vector<std::string> words) {
    const bool showsParticles = std::erase(words, "--no-particles") == 0;
    if (words.empty()) return {showsParticles};
    const int frames = words.size() == 2 ? std::atoi(words[0].c_str()) : 0;
    if (frames <= 0) throw std::runtime_error("usage: winter [FRAMES PICTURE.png] [--no-particles]");
    return {showsParticles, frames, words[1]};
}

bool isClosed(sf::Window& window) {
    for (sf::Event event{}; window.pollEvent(event);) {
        if (event.type == sf::Event::Closed) return true;
    }
    return false;
}

void saveFrame(const sf::Window& window, const std::string& file) {
    sf::Texture copy;
    if (!copy.create(window.getSize().x, window.getSize().y)) throw std::runtime_error("cannot copy the window");
    copy.update(window);
    if (!copy.copyToImage().saveToFile(file)) throw std::runtime_error("cannot write the picture");
}

void runGame(const Arguments& arguments) {
    sf::ContextSettings context;
    context.majorVersion = context.minorVersion = 3;  // It is a compatibility context, which SFML's sprites need.
    sf::RenderWindow window({960, 540}, "Winter", sf::Style::Default, context);
    window.setVerticalSyncEnabled(true);
    window.setView(sf::View({0, 0, stage::width, stage::height}));

    const Sprites sprites;
    Particles particles;
    const std::uint32_t shown = arguments.showsParticles ? ~0U : 0;
    sf::Clock clock;
    double time = 0;
    for (int frame = 1; !isClosed(window); ++frame) {
        const double seconds = arguments.frames > 0 ? 1 / 30.0 : clock.restart().asSeconds();
        time += seconds;
        particles.update(seconds);

        // The engine restores the GL state that it changes, so SFML needs no pushGLStates or resetGLStates.
        window.clear();
        Sprites::drawSky(window);
        particles.draw(window, shown & skyLayer);
        sprites.drawVillage(window);
        particles.draw(window, shown & villageLayer);
        sprites.drawHero(window, time);
        particles.draw(window, shown & frontLayer);

        if (frame == arguments.frames) return saveFrame(window, arguments.picture);
        window.display();
    }
}

}  // namespace

int main(int argc, char** argv) {
    try {
        runGame(readArguments({argv + 1, argv + argc}));
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return EXIT_FAILURE;
    }
}
