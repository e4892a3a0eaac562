#include "context/headless_context.hpp"
#include "program/commands.hpp"
#include "program/measure.hpp"
#include "scene/catalogue.hpp"

#include <nlohmann/json.hpp>

#include <array>
#include <iomanip>
#include <iostream>

namespace spindrift::samples {
namespace {

struct Report {
    const Playback& playback;
    const BenchOptions& options;
    const Renderer& renderer;
    const Measurement& measurement;
};

template <class T>
struct Figure {
    const char* key;
    const char* label;
    T value;
};

std::array<Figure<std::size_t>, 10> countsOf(const Report& report) {
    const Measurement& measurement = report.measurement;
    return {{
        {"instances", "Instances", report.playback.scene.instances},
        {"frames", "Frames measured", report.options.frames},
        {"live", "Particles alive", measurement.live},
        {"live_at_end", "  after the last frame", measurement.liveAtEnd},
        {"records", "Records, live or dead", measurement.statistics.records},
        {"bytes_per_particle", "Bytes a particle", measurement.recordBytes},
        {"gpu_bytes", "Bytes on the GPU", measurement.statistics.gpuBytes},
        {"upload_bytes_per_frame", "Bytes sent a frame", measurement.statistics.uploadBytes},
        {"passes", "Passes a frame", measurement.statistics.passes},
        {"draw_calls", "Draw calls a frame", measurement.statistics.drawCalls},
    }};
}

std::vector<Figure<TimeSummary>> timesOf(const Measurement& measurement) {
    std::vector<Figure<TimeSummary>> times{
        {"cpu_ms", "In the engine's calls", measurement.cpuMs},
        {"update_ms", "Update", measurement.updateMs},
        {"draw_ms", "Draw", measurement.drawMs},
        {"frame_ms", "Whole frame", measurement.frameMs},
    };
    const auto addIfMeasured = [&](const char* key, const char* label, const std::optional<TimeSummary>& time) {
        if (time) times.push_back({key, label, *time});
    };
    addIfMeasured("gpu_update_ms", "Update, by GPU timer", measurement.gpuUpdateMs);
    addIfMeasured("gpu_draw_ms", "Draw, by GPU timer", measurement.gpuDrawMs);
    addIfMeasured("floor_ms", "Copying the records", measurement.floorMs);
    addIfMeasured("seek_ms", "Seeking", measurement.seekMs);
    return times;
}

void printJson(const Report& report) {
    nlohmann::ordered_json json;
    json["effect"] = report.playback.effect;
    json["renderer"] = report.renderer.name;
    json["software"] = report.renderer.software;
    json["api"] = report.playback.api == Api::Gl ? "gl" : "gles";
    json["mode"] = report.playback.scene.mode == Mode::Gpu ? "gpu" : "cpu";
    for (const auto& count : countsOf(report)) json[count.key] = count.value;
    json["setup_ms"] = report.measurement.setupMs;
    for (const auto& time : timesOf(report.measurement)) {
        const std::string key = time.key;
        json[key] = time.value.median;
        json[key + "_min"] = time.value.min;
        json[key + "_max"] = time.value.max;
    }
    std::cout << json.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace) << '\n';
}

template <class... Cells>
void printRow(const char* label, const Cells&... cells) {
    std::cout << std::left << std::setw(22) << label << std::right << std::fixed << std::setprecision(3);
    ((std::cout << std::setw(12) << cells), ...) << '\n';
}

void printTable(const Report& report) {
    const Playback& playback = report.playback;
    std::cout << playback.effect << " in " << (playback.scene.mode == Mode::Gpu ? "GPU" : "CPU") << " mode, "
              << versionName(playback.api) << " on " << report.renderer.name << '\n';
    if (report.renderer.software) std::cout << "This renderer is software: the times say nothing about a GPU.\n";
    std::cout << '\n';
    for (const auto& count : countsOf(report)) printRow(count.label, count.value);
    std::cout << '\n';
    printRow("Milliseconds", "median", "least", "most");
    for (const auto& time : timesOf(report.measurement)) {
        printRow(time.label, time.value.median, time.value.min, time.value.max);
    }
    printRow("Setting up, once", report.measurement.setupMs);
}

}  // namespace

Status bench(const Playback& playback, const BenchOptions& options) {
    const Result<Effect> effect = openEffect(playback.effect);
    if (!effect) return effect.errors();
    const Result<HeadlessContext> context = HeadlessContext::create(playback.api);
    if (!context) return context.errors();

    Playback timed = playback;
    timed.scene.getProcAddress = HeadlessContext::getProcAddress;
    timed.scene.measureGpuTime = true;
    const Result<Workload> workload = planWorkload(*effect, timed.scene, options.particles);
    if (!workload) return workload.errors();
    const Result<Measurement> measurement = measure(*workload, timed, options);
    if (!measurement) return measurement.errors();

    (options.json ? printJson : printTable)({playback, options, context->renderer(), *measurement});
    return {};
}

}  // namespace spindrift::samples
