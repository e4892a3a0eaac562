// Plays one of the game benchmark's scenes, and prints what it costs as JSON, one object to a line.
#include "fountain.hpp"
#include "kills.hpp"
#include "level.hpp"

#include <nlohmann/json.hpp>

#include <exception>
#include <iostream>
#include <string>
#include <vector>

namespace spindrift::bench {
namespace {

constexpr glm::ivec2 levelSize{640, 360};
constexpr glm::ivec2 fountainSize{1280, 720};

constexpr const char* usage = R"(usage: spindrift_game_bench level FOLDER [--twice]
       spindrift_game_bench fountain FILE
       spindrift_game_bench kills

level     plays every effect in FOLDER side by side; --twice loads each of them twice.
fountain  plays FILE in its steady state, one frame for each line of standard input.
kills     times a kill among 1,000 instances and among 32,000.
)";

void print(const nlohmann::ordered_json& object) {
    std::cout << object << '\n' << std::flush;
}

void measureLevel(const std::string& folder, int copies) {
    const Host host(levelSize);
    const LevelCost cost = playLevel(host, folder, copies);
    print({{"renderer", host.renderer()},
           {"effects", cost.effects},
           {"passes", cost.feedbackPasses},
           {"draw_calls", cost.drawCalls},
           {"fragments", cost.meanFragments},
           {"programs", cost.loading.programsLinked + cost.playing.programsLinked},
           {"programs_after_loading", cost.playing.programsLinked},
           {"load_ms", cost.loadMs},
           {"first_two_seconds_ms", cost.firstTwoSecondsMs},
           {"frame_ms", cost.medianFrameMs},
           {"slowest_frame_ms", cost.slowestFrameMs}});
}

/// Each frame waits for a line of input, so that the caller can make two builds take turns frame by frame.
void measureFountain(const std::string& file) {
    const Host host(fountainSize);
    Fountain fountain(host, file);
    print({{"alive", fountain.countAlive()}, {"record_bytes", fountain.recordBytes()}});
    for (std::string line; std::getline(std::cin, line);) {
        const FrameCost cost = fountain.runFrame();
        print({{"simulation_ms", cost.simulationMs}, {"frame_ms", cost.frameMs}});
    }
}

void measureKills() {
    const Host host(levelSize);
    print({{"among_few_us", microsecondsPerKill(host, 1000)}, {"among_many_us", microsecondsPerKill(host, 32'000)}});
}

/// Returns false if the arguments are not a command.
bool runCommand(const std::vector<std::string>& arguments) {
    if (arguments.size() == 2 && arguments[0] == "level") {
        measureLevel(arguments[1], 1);
    } else if (arguments.size() == 3 && arguments[0] == "level" && arguments[2] == "--twice") {
        measureLevel(arguments[1], 2);
    } else if (arguments.size() == 2 && arguments[0] == "fountain") {
        measureFountain(arguments[1]);
    } else if (arguments.size() == 1 && arguments[0] == "kills") {
        measureKills();
    } else {
        return false;
    }
    return true;
}

}  // namespace
}  // namespace spindrift::bench

int main(int argc, char** argv) {
    try {
        if (spindrift::bench::runCommand({argv + 1, argv + argc})) return 0;
        std::cerr << spindrift::bench::usage;
        return 2;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
