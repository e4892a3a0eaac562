// The command line. CLI11 is slow to compile, so no other file includes it.
#include "program/commands.hpp"

#include <spindrift/limits.hpp>

#include <CLI/CLI.hpp>

#include <charconv>
#include <iostream>
#include <limits>
#include <sstream>

namespace spindrift::samples {
namespace {

enum ExitStatus { Success = 0, Failure = 1, BadUsage = 2 };

constexpr int longestSide = 16384;
constexpr double mostSteps = 1e7;
constexpr std::uint32_t mostInstances = 1'000'000;
constexpr std::uint32_t mostFrames = 1'000'000;

struct Arguments {
    Playback playback;
    Moment moment;
    ViewOptions view;
    BenchOptions bench;
    CompareOptions compare;
    std::string input;
    std::string output;
    std::vector<std::string> effects;
};

/// Reads a decimal number. CLI11's own conversions would let NaN through a range, and take 010 for 8.
template <class T>
T parseNumber(const std::string& option, const std::string& text, T low, T high) {
    T value{};
    const char* end = text.data() + text.size();
    const auto [stop, failure] = std::from_chars(text.data(), end, value);
    if (failure == std::errc() && stop == end && value >= low && value <= high) return value;
    std::ostringstream message;
    message << '"' << text << "\" is not a " << (std::is_integral_v<T> ? "whole " : "") << "number from " << low
            << " to " << high;
    throw CLI::ValidationError(option, message.str());
}

template <class T, class Target>
CLI::Option* addNumber(CLI::App& command, const std::string& name, Target& target, T low, T high,
                       const std::string& help) {
    const auto store = [=, &target](const std::string& text) { target = parseNumber(name, text, low, high); };
    CLI::Option* option = command.add_option_function<std::string>(name, store, help);
    if constexpr (std::is_arithmetic_v<Target>) option->default_str(CLI::detail::to_string(target));
    return option->type_name(std::is_integral_v<T> ? "N" : "NUMBER");
}

/// The names are in the order of the enumerators, and the first is the default.
template <class Enum>
void addChoice(CLI::App& command, const std::string& name, Enum& target, const std::vector<std::string>& names,
               const std::string& help) {
    const auto store = [names, &target](const std::string& text) {
        target = static_cast<Enum>(std::find(names.begin(), names.end(), text) - names.begin());
    };
    command.add_option_function<std::string>(name, store, help)
        ->check(CLI::IsMember(names))
        ->type_name("NAME")
        ->default_str(names[0]);
}

void addSize(CLI::App& command, glm::ivec2& size, const std::string& help) {
    const auto store = [&size](const std::string& text) {
        const std::size_t cross = text.find_first_of("xX");
        if (cross == std::string::npos) throw CLI::ValidationError("--size", '"' + text + "\" is not WIDTHxHEIGHT");
        size = {parseNumber("--size", text.substr(0, cross), 1, longestSide),
                parseNumber("--size", text.substr(cross + 1), 1, longestSide)};
    };
    command.add_option_function<std::string>("--size", store, help)
        ->type_name("WxH")
        ->default_str(std::to_string(size.x) + "x" + std::to_string(size.y));
}

void addCounts(CLI::App& command, const std::string& name, std::set<std::uint32_t>& counts, const std::string& help) {
    const auto store = [name, &counts](const std::string& text) {
        counts.clear();
        std::istringstream list(text + ',');
        for (std::string item; std::getline(list, item, ',');) {
            counts.insert(parseNumber(name, item, 1U, limits::particlesPerEmitter));
        }
    };
    command.add_option_function<std::string>(name, store, help)
        ->type_name("N,...")
        ->default_str(CLI::detail::join(counts));
}

/// Gives the EFFECT argument.
CLI::Option* addPlaybackInBothModes(CLI::App& command, Playback& playback) {
    addChoice(command, "--api", playback.api, {"gl", "gles"}, "GL 3.3 core or GLES 3.0");
    addNumber(command, "--seed", playback.scene.seed, 0U, std::numeric_limits<std::uint32_t>::max(),
              "Picks the random numbers");
    addNumber(command, "--fps", playback.fps, 1e-3, 1e6, "Steps in a second");
    return command.add_option("EFFECT", playback.effect, "An effect file, or the name of a sample")->type_name("");
}

CLI::Option* addPlayback(CLI::App& command, Playback& playback) {
    addChoice(command, "--mode", playback.scene.mode, {"gpu", "cpu"}, "Where the particles are simulated");
    return addPlaybackInBothModes(command, playback);
}

void addMoment(CLI::App& command, Arguments& arguments) {
    Moment& moment = arguments.moment;
    addNumber(command, "--time", moment.time, 0.0, limits::clockSeconds, "Seconds into the effect");
    command.add_flag("--seek", moment.seek, "Jump to that time instead of stepping");
    command.callback([&moment, &fps = arguments.playback.fps] {
        if (!moment.seek && moment.time * fps > mostSteps) {
            throw CLI::ValidationError("--time", "needs more than ten million steps; use --seek or a lower --fps");
        }
    });
}

void addView(CLI::App& command, Arguments& arguments) {
    addPlayback(command, arguments.playback);
    addSize(command, arguments.playback.scene.surface.size, "Of the window, in logical pixels");
    addNumber(command, "--time", arguments.view.time, 0.0, limits::clockSeconds, "Seconds into the effect to start at");
    command.add_flag("--paused", arguments.view.paused, "Start paused");
    command.add_flag("--compare", arguments.view.compare, "Start with CPU and GPU mode side by side");
}

void addRender(CLI::App& command, Arguments& arguments) {
    Surface& surface = arguments.playback.scene.surface;
    command.add_option("-o,--output", arguments.output, "The PNG file to write")->type_name("FILE")->required();
    addMoment(command, arguments);
    addSize(command, surface.size, "Of the picture");
    addNumber(command, "--pixel-ratio", surface.pixelRatio, 0.01F, 100.0F, "Picture pixels in a logical pixel");
    addPlayback(command, arguments.playback)->required();
}

void addDump(CLI::App& command, Arguments& arguments) {
    addMoment(command, arguments);
    addPlayback(command, arguments.playback)->required();
}

void addBench(CLI::App& command, Arguments& arguments) {
    BenchOptions& options = arguments.bench;
    addNumber(command, "--particles", options.particles, 1U, limits::particlesPerEmitter,
              "Scale the effect so that this many are alive in all");
    addNumber(command, "--instances", arguments.playback.scene.instances, 1U, mostInstances,
              "Copies of the effect, side by side");
    addNumber(command, "--frames", options.frames, 1U, mostFrames, "Frames to measure");
    command.add_flag("--json", options.json, "Print one JSON object instead of a table");
    addPlayback(command, arguments.playback)->required();
}

void addCompare(CLI::App& command, Arguments& arguments) {
    CompareOptions& options = arguments.compare;
    addCounts(command, "--counts", options.counts, "Particles alive in the two workloads");
    addCounts(command, "--sparks", options.sparks, "Sparks alive against the fragment shader");
    addNumber(command, "--frames", options.frames, 1U, mostFrames, "The most frames in one measurement");
    addNumber(command, "--budget", options.budget, 0.0, 3600.0, "Seconds for one measurement");
    addSize(command, arguments.playback.scene.surface.size, "Of the frames");
    command.add_flag("--json", options.json, "Print one JSON object instead of a table");
    const auto storeChart = [&options](const std::string& file) { options.chart = file; };
    command.add_option_function<std::string>("--chart", storeChart, "An SVG file to write")->type_name("FILE");
    addPlaybackInBothModes(command, arguments.playback);
}

void addConvert(CLI::App& command, Arguments& arguments) {
    command.add_option("IN", arguments.input, "A Particle Designer .plist or .pex file")->type_name("")->required();
    command.add_option("-o,--output", arguments.output, "The effect file to write")->type_name("FILE")->required();
}

void addCommands(CLI::App& app, Arguments& arguments) {
    addView(*app.add_subcommand("view", "Play an effect in a window; the gallery if none is named"), arguments);
    app.add_subcommand("list", "Name the built-in samples");
    app.add_subcommand("check", "Validate effects and the files that they name")
        ->add_option("EFFECT", arguments.effects, "Effect files, or names of samples")
        ->type_name("")
        ->required();
    addRender(*app.add_subcommand("render", "Draw an effect into a PNG file"), arguments);
    addDump(*app.add_subcommand("dump", "Print the living particles as CSV"), arguments);
    addBench(*app.add_subcommand("bench", "Measure what a frame costs"), arguments);
    addCompare(*app.add_subcommand("compare", "Measure CPU mode against GPU mode"), arguments);
    addConvert(*app.add_subcommand("convert", "Import an effect, and write its sprite beside it"), arguments);
}

Status runCommand(const std::string& name, const Arguments& arguments) {
    if (name == "view") return view(arguments.playback, arguments.view);
    if (name == "list") return list();
    if (name == "check") return check(arguments.effects);
    if (name == "convert") return convert(arguments.input, arguments.output);
    if (name == "render") return render(arguments.playback, arguments.moment, arguments.output);
    if (name == "dump") return dump(arguments.playback, arguments.moment);
    if (name == "compare") return compare(arguments.playback, arguments.compare);
    return bench(arguments.playback, arguments.bench);
}

/// The engine knows no files, so its errors about a key are laid at the effect's door here.
ExitStatus report(Errors errors, const std::string& effect) {
    for (Error& error : errors) {
        if (error.file.empty()) error.file = error.path.empty() || effect.empty() ? "spindrift" : effect;
    }
    std::cerr << toString(errors) << '\n';
    return Failure;
}

ExitStatus run(int count, char** words) {
    Arguments arguments;
    CLI::App app("Plays, draws and measures particle effects.", "spindrift");
    app.set_version_flag("--version", "spindrift " SPINDRIFT_VERSION);
    app.require_subcommand(0, 1);
    app.get_formatter()->column_width(34);
    addCommands(app, arguments);
    try {
        app.parse(count, words);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? Success : BadUsage;
    }
    if (app.get_subcommands().empty()) {
        std::cerr << app.help();
        return BadUsage;
    }

    const Status status = runCommand(app.get_subcommands().front()->get_name(), arguments);
    if (!status) return report(status.errors(), arguments.playback.effect);
    if (!std::cout.flush()) return report({{ErrorCode::File, {}, "cannot write to standard output"}}, {});
    return Success;
}

}  // namespace
}  // namespace spindrift::samples

int main(int count, char** words) {
    try {
        return spindrift::samples::run(count, words);
    } catch (const std::bad_alloc&) {
        std::cerr << "spindrift: out of memory\n";
        return spindrift::samples::Failure;
    }
}
