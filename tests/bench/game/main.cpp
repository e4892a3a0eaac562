// Plays one of the game benchmark's scenes, and prints what it costs as JSON, one object to a line.
#include "kills.hpp"
#include "level.hpp"
#include "steady_effect.hpp"

#include <nlohmann/json.hpp>

#include <exception>
#include <iostream>
#include <string>
#include <vector>

namespace spindrift::bench {
namespace {

constexpr glm::ivec2 levelSize{640, 360};
constexpr glm::ivec2 hdSize{1280, 720};

constexpr const char* usage = R"(usage: spindrift_game_bench level FOLDER [--twice | --hd | --reduced | --card]
       spindrift_game_bench steady FILE [TIMES]
       spindrift_game_bench kills

level     plays every effect in FOLDER side by side; --twice loads each of them twice, --hd draws at 1280x720,
          --reduced does that with smoke at half resolution, and --card does it as on a graphics card.
steady    plays FILE in its steady state, one frame for each line of standard input. TIMES multiplies its bursts.
kills     times a kill among 1,000 instances and among 32,000.
)";

void print(const nlohmann::ordered_json& object) {
    std::cout << object << '\n' << std::flush;
}

void measureLevel(const std::string& folder, const std::string& option) {
    const Host host(option.empty() || option == "--twice" ? levelSize : hdSize, option == "--card");
    const LevelCost cost = playLevel(host, folder, option == "--twice" ? 2 : 1, option == "--reduced");
    print({{"renderer", host.renderer()},
           {"effects", cost.effects},
           {"passes", cost.feedbackPasses},
           {"draw_calls", cost.drawCalls},
           {"fragments", cost.meanFragments},
           {"vertices", cost.meanVertices},
           {"calls", cost.meanCalls},
           {"programs", cost.loading.programsLinked + cost.playing.programsLinked},
           {"programs_after_loading", cost.playing.programsLinked},
           {"load_ms", cost.loadMs},
           {"first_two_seconds_ms", cost.firstTwoSecondsMs},
           {"frame_ms", cost.medianFrameMs},
           {"slowest_frame_ms", cost.slowestFrameMs}});
}

/// Each frame waits for a line of input, so that the caller can make two builds take turns frame by frame.
void measureSteadyEffect(const std::string& file, int burstFactor) {
    const Host host(hdSize);
    SteadyEffect effect(host, file, burstFactor);
    print({{"alive", effect.countAlive()}, {"record_bytes", effect.recordBytes()}});
    for (std::string line; std::getline(std::cin, line);) {
        const FrameCost cost = effect.runFrame();
        print({{"simulation_ms", cost.simulationMs}, {"frame_ms", cost.frameMs}});
    }
}

void measureKills() {
    const Host host(levelSize);
    print({{"among_few_us", microsecondsPerKill(host, 1000)}, {"among_many_us", microsecondsPerKill(host, 32'000)}});
}

/// Returns false if the arguments are not a command.
bool runCommand(const std::vector<std::string>& arguments) {
    const bool hasPath = arguments.size() == 2 || arguments.size() == 3;
    const std::string option = arguments.size() == 3 ? arguments[2] : "";
    const bool suitsLevel =
        option.empty() || option == "--twice" || option == "--hd" || option == "--reduced" || option == "--card";
    if (hasPath && arguments[0] == "level" && suitsLevel) {
        measureLevel(arguments[1], option);
    } else if (hasPath && arguments[0] == "steady") {
        measureSteadyEffect(arguments[1], option.empty() ? 1 : std::stoi(option));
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
