// usage: game [FRAMES PICTURE.png] [--fixed-origin] [--no-glass] [--no-weapon] [--low-quality]
// A courtyard in the rain, seen by a player who plays by itself. With a picture's name it simulates that many frames of
// 1/30 s, draws and saves the last, and prints what it cost.
#include "effects.hpp"
#include "renderer.hpp"
#include "require.hpp"
#include "views.hpp"
#include "window.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <string_view>
#include <vector>

namespace {

Settings parseArguments(int argc, char** argv) {
    std::vector<std::string_view> words(argv + 1, argv + argc);
    const auto takeSwitch = [&](std::string_view name) { return std::erase(words, name) > 0; };
    Settings settings{.shiftsOrigin = !takeSwitch("--fixed-origin"),
                      .hasGlass = !takeSwitch("--no-glass"),
                      .showsWeapon = !takeSwitch("--no-weapon"),
                      .quality = takeSwitch("--low-quality") ? 0.4F : 1};
    if (words.size() == 2) {
        settings.frames = std::atoi(words[0].data());
        settings.picture = words[1].data();
    }
    require(words.empty() || settings.frames > 0,
            "usage: game [FRAMES PICTURE.png] [--fixed-origin] [--no-glass] [--no-weapon] [--low-quality]");
    return settings;
}

/// Moves the world's origin to the player's eye once that has strayed. A real game would wait for a kilometre.
void keepOriginNear(Game& game, Effects& effects) {
    constexpr float farthest = 1;
    if (glm::length(game.eye()) < farthest) return;
    const glm::vec3 offset = -game.eye();
    game.levelOrigin += offset;
    effects.shiftOrigin(offset);
    std::printf("origin shift: %.2f %.2f %.2f\n", offset.x, offset.y, offset.z);
}

}  // namespace

int main(int argc, char** argv) {
    const Settings settings = parseArguments(argc, argv);
    Window window("Courtyard", {960, 540});  // It outlives the engine, which needs its context to the last.
    const Renderer renderer(window.size(), settings);
    Game game;
    Effects effects(game, settings);
    while (effects.loadedShare() < 1) {
        renderer.drawLoadingScreen(effects);
        if (!window.present()) return EXIT_SUCCESS;
    }

    const auto start = std::chrono::steady_clock::now();
    for (int frame = 1;; ++frame) {
        const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
        const double before = game.time;
        game.time = settings.picture != nullptr ? frame / 30.0 : elapsed.count();
        if (settings.shiftsOrigin) keepOriginNear(game, effects);

        const spindrift::View player = playerView(game, window.size());
        effects.update(game, player, game.time - before);
        if (frame < settings.frames) continue;
        renderer.draw(game, player, effects);
        if (frame == settings.frames) break;
        if (!window.present()) return EXIT_SUCCESS;
    }
    window.savePicture(settings.picture);
    const spindrift::Statistics cost = effects.statistics();
    std::printf("cost: %zu records, %zu draw calls\n", cost.records, cost.drawCalls);
}
