// This file defines the command line: which command takes which options.
#include "program/commands.hpp"
#include "program/console.hpp"
#include "program/options.hpp"

#include <iostream>
#include <limits>

namespace spindrift::samples {
namespace {

enum ExitStatus { Success = 0, Failure = 1, BadUsage = 2 };

constexpr std::uint32_t maxInstances = 1'000'000;
constexpr std::uint32_t maxFrames = 1'000'000;

struct Arguments {
    Playback playback;
    Moment moment;
    ViewOptions view;
    BenchOptions bench;
    CompareOptions compare;
    DoctorOptions doctor;
    ExportOptions exported;
    Background background = Background::Opaque;
    bool markdown = false;
    std::string input;
    std::string output;
    std::optional<std::string> sample;
    std::vector<std::string> effects;
};

/// Adds the options for playing an effect, except --mode, and returns the EFFECT argument.
CLI::Option* addPlaybackWithoutMode(CLI::App& command, Playback& playback) {
    addChoice(command, "--api", playback.api, {"gl", "gles"}, "GL 3.3 core or GLES 3.0");
    addNumber(command, "--seed", playback.scene.seed, 0U, std::numeric_limits<std::uint32_t>::max(),
              "Picks the random numbers");
    addNumber(command, "--fps", playback.fps, 1e-3, 1e6, "Steps in a second");
    command.add_flag_callback(
        "--no-compute", [&playback] { playback.scene.useCompute = false; }, "Use no compute shader, as on GL 3.3");
    return command.add_option("EFFECT", playback.effect, "An effect file, or the name of a sample")->type_name("");
}

CLI::Option* addPlayback(CLI::App& command, Playback& playback) {
    addChoice(command, "--mode", playback.scene.mode, {"gpu", "cpu"}, "Where the particles are simulated");
    return addPlaybackWithoutMode(command, playback);
}

void addMoment(CLI::App& command, Arguments& arguments) {
    Moment& moment = arguments.moment;
    addNumber(command, "--time", moment.time, 0.0, limits::clockSeconds, "Seconds into the effect");
    command.add_flag("--seek", moment.seek, "Jump to that time instead of stepping");
    command.callback([&moment, &fps = arguments.playback.fps] {
        if (!moment.seek && moment.time * fps > maxSteps) {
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

void addOutput(CLI::App& command, std::string& output, const std::string& help) {
    command.add_option("-o,--output", output, help)->type_name("FILE")->required();
}

void addPicture(CLI::App& command, Arguments& arguments) {
    Surface& surface = arguments.playback.scene.surface;
    addSize(command, surface.size, "Of a picture");
    command.add_flag_callback(
        "--transparent", [&arguments] { arguments.background = Background::Transparent; },
        "Only the particles, with straight alpha");
    addNumber(command, "--pixel-ratio", surface.pixelRatio, 0.01F, 100.0F, "Picture pixels in a logical pixel");
    addParameters(command, arguments.playback.scene.parameters);
    addPlayback(command, arguments.playback)->required();
}

void addRender(CLI::App& command, Arguments& arguments) {
    addOutput(command, arguments.output, "The PNG file to write");
    addMoment(command, arguments);
    addPicture(command, arguments);
}

void addExport(CLI::App& command, Arguments& arguments) {
    ExportOptions& options = arguments.exported;
    addOutput(command, options.output, "PNG files, with #### for the number; - for raw RGBA on standard output");
    addNumber(command, "--from", options.from, 0.0, limits::clockSeconds, "Seconds into the effect to start at");
    addNumber(command, "--to", options.to, 0.0, limits::clockSeconds, "Seconds into the effect to stop before");
    CLI::Option* sheet = command.add_flag("--sheet", options.sheet, "Lay the frames out in one PNG file, a flipbook");
    addNumber(command, "--columns", options.columns, 1, int{limits::imageSide}, "Of the sheet")->needs(sheet);
    command.add_flag("--loop", options.loop, "Fade the sheet's end into its start, and play it for ever")->needs(sheet);
    command
        .add_flag_callback(
            "--no-fit", [&options] { options.fit = false; }, "Show all that the camera sees in each cell of the sheet")
        ->needs(sheet);
    addNumber(command, "--padding", options.padding, 0, int{limits::imageSide},
              "Clear pixels inside each edge of a cell; 2, or 0 with --no-fit")
        ->needs(sheet);
    addPicture(command, arguments);
    command.callback([&] {
        const Status checked = checkExport(options, arguments.playback.fps, arguments.playback.scene.surface.size);
        if (!checked) throw CLI::ValidationError(checked.message());
    });
}

void addDump(CLI::App& command, Arguments& arguments) {
    addMoment(command, arguments);
    addParameters(command, arguments.playback.scene.parameters);
    addPlayback(command, arguments.playback)->required();
}

void addBench(CLI::App& command, Arguments& arguments) {
    BenchOptions& options = arguments.bench;
    addNumber(command, "--particles", options.particles, 1U, limits::particlesPerEmitter,
              "Scale the effect so that this many are alive in all");
    addNumber(command, "--instances", arguments.playback.scene.instances, 1U, maxInstances,
              "Copies of the effect, side by side");
    addNumber(command, "--frames", options.frames, 1U, maxFrames, "Frames to measure");
    command.add_flag("--floor", options.floor, "Also time a pass that only copies the records");
    addNumber(command, "--seek-to", options.seekTo, 0.0, limits::clockSeconds, "Also time a seek to this second");
    command.add_flag("--json", options.json, "Print one JSON object instead of a table");
    addPlayback(command, arguments.playback)->required();
}

void addCompare(CLI::App& command, Arguments& arguments) {
    CompareOptions& options = arguments.compare;
    addCounts(command, "--counts", options.counts, "Particles alive in the two workloads");
    addCounts(command, "--sparks", options.sparks, "Sparks alive against the fragment shader");
    addNumber(command, "--frames", options.frames, 1U, maxFrames, "The most frames in one measurement");
    addNumber(command, "--budget", options.budget, 0.0, 3600.0, "Seconds for one measurement");
    addSize(command, arguments.playback.scene.surface.size, "Of the frames");
    command.add_flag("--json", options.json, "Print one JSON object instead of a table");
    const auto storeChart = [&options](const std::string& file) { options.chart = file; };
    command.add_option_function<std::string>("--chart", storeChart, "An SVG file to write")->type_name("FILE");
    addPlaybackWithoutMode(command, arguments.playback);
}

void addDoctor(CLI::App& command, DoctorOptions& options) {
    addChoice(command, "--api", options.api, {"gl", "gles"}, "GL 3.3 core or GLES 3.0");
    command.add_flag("--quick", options.quick, "Leave out the timing");
    command.add_flag("--json", options.json, "Print one JSON object instead of a report");
}

void addConvert(CLI::App& command, Arguments& arguments) {
    command.add_option("IN", arguments.input, "A Particle Designer .plist or .pex file")->type_name("")->required();
    addOutput(command, arguments.output, "The effect file to write");
}

void addNew(CLI::App& command, Arguments& arguments) {
    command
        .add_option("FILE", arguments.output,
                    "The file to make, which must not exist; with --from, NAME.json by default")
        ->type_name("");
    const auto storeSample = [&arguments](const std::string& name) { arguments.sample = name; };
    command.add_option_function<std::string>("--from", storeSample, "A sample to copy, with its files")
        ->type_name("NAME");
    command.callback([&arguments] {
        if (!arguments.output.empty()) return;
        if (!arguments.sample) throw CLI::RequiredError("FILE");
        arguments.output = *arguments.sample + ".json";
    });
}

void addCommands(CLI::App& app, Arguments& arguments) {
    addView(*app.add_subcommand("view", "Play an effect in a window; the gallery if none is named"), arguments);
    app.add_subcommand("list", "Name the built-in samples");
    addNew(*app.add_subcommand("new", "Write an effect file to start from"), arguments);
    app.add_subcommand("schema", "Print the JSON Schema of effect files")
        ->add_flag("--markdown", arguments.markdown, "Print the reference page instead");
    app.add_subcommand("check", "Validate effects and the files that they name")
        ->add_option("EFFECT", arguments.effects, "Effect files, or names of samples")
        ->type_name("")
        ->required();
    addRender(*app.add_subcommand("render", "Draw an effect into a PNG file"), arguments);
    addExport(*app.add_subcommand("export", "Draw a range of time as frames, a flipbook sheet or raw video"),
              arguments);
    addDump(*app.add_subcommand("dump", "Print the living particles as CSV"), arguments);
    addBench(*app.add_subcommand("bench", "Measure what a frame costs"), arguments);
    addCompare(*app.add_subcommand("compare", "Measure CPU mode against GPU mode"), arguments);
    addDoctor(*app.add_subcommand("doctor", "Check that the engine is right on this machine"), arguments.doctor);
    addConvert(*app.add_subcommand("convert", "Import an effect, and write its sprite beside it"), arguments);
}

Status runCommand(const std::string& name, const Arguments& arguments) {
    if (name == "view") return view(arguments.playback, arguments.view);
    if (name == "list") return list();
    if (name == "check") return check(arguments.effects);
    if (name == "convert") return convert(arguments.input, arguments.output);
    if (name == "new") return newEffect(arguments.output, arguments.sample);
    if (name == "schema") return printSchema(arguments.markdown);
    if (name == "render") return render(arguments.playback, arguments.moment, arguments.background, arguments.output);
    if (name == "export") return exportFrames(arguments.playback, arguments.exported, arguments.background);
    if (name == "dump") return dump(arguments.playback, arguments.moment);
    if (name == "doctor") return doctor(arguments.doctor);
    if (name == "compare") return compare(arguments.playback, arguments.compare);
    return bench(arguments.playback, arguments.bench);
}

/// Prints the errors. The engine knows no files, so an error about a key is given the effect's name here.
ExitStatus report(Errors errors, const std::string& effect) {
    for (Error& error : errors) {
        if (error.file.empty()) error.file = error.path.empty() || effect.empty() ? "spindrift" : effect;
    }
    std::cerr << toString(errors) << '\n';
    return Failure;
}

ExitStatus run(const std::vector<std::string>& words) {
    Arguments arguments;
    CLI::App app("Plays, draws and measures particle effects.", "spindrift");
    app.set_version_flag("--version", "spindrift " SPINDRIFT_PROGRAM_VERSION);
    // Otherwise a path that starts with a slash would be taken for an option on Windows.
    app.allow_windows_style_options(false);
    app.require_subcommand(0, 1);
    app.get_formatter()->column_width(34);
    addCommands(app, arguments);
    try {
        app.parse(std::vector(words.rbegin(), words.rend()));  // CLI11 takes the arguments in reverse.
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
        return spindrift::samples::run(spindrift::samples::openConsole(count, words));
    } catch (const std::bad_alloc&) {
        std::cerr << "spindrift: out of memory\n";
        return spindrift::samples::Failure;
    }
}
