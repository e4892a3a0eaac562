#include "context/headless_context.hpp"
#include "files/storage.hpp"
#include "program/commands.hpp"
#include "program/compare/ab_benchmark.hpp"
#include "program/compare/looks.hpp"
#include "program/compare/spark_show.hpp"
#include "program/text.hpp"
#include "scene/catalogue.hpp"

#include <algorithm>
#include <cmath>
#include <iostream>

namespace spindrift::samples {
namespace {

constexpr const char* defaultEffect = "morph";
constexpr const char* shaderEffect = "fireworks";

/// An operating system resets a GPU that spends two seconds on one draw, so the shader stays below that.
constexpr double maxShaderFrameMs = 1500;
/// Mesa's software renderer silently cuts a shader's loops short after 65,535 iterations in all.
constexpr std::uint32_t maxShaderSparks = 60'000;

void announce(const Series& series, std::size_t count) {
    std::cerr << "Measuring " << series.title() << ", " << formatCount(count) << '\n';
}

Status addLookSeries(Comparison& comparison, const AbSetup& setup, const std::string& name, const Effect& effect) {
    std::array<std::pair<Series, Effect (*)(Effect)>, 2> looks{{
        {{name, "position", "position alone"}, withConstantLook},
        {{name, "position_color_size", "position + colour + size"}, withSimulatedLook},
    }};
    for (const std::uint32_t count : setup.options.counts) {
        setup.target.bind();
        const Result<Workload> workload = planWorkload(effect, setup.scene, count);
        if (!workload) return workload.errors();
        for (auto& [series, withLook] : looks) {
            announce(series, count);
            const Result<Trial> trial = measureModes(setup, {withLook(workload->effect), workload->start}, count);
            if (!trial) return trial.errors();
            series.trials.push_back(*trial);
        }
    }
    for (const auto& look : looks) comparison.series.push_back(look.first);
    return {};
}

/// Warms the shader up on a workload that any renderer can afford, and returns a first estimate of its cost.
double probeMsPerSpark(const SparkShader& shader, const AbSetup& setup) {
    constexpr std::uint32_t sparks = 12;
    const Workload show = sparkShow(sparks);
    setup.target.bind();
    shader.load(show.effect, setup.scene);
    shader.runFrame(show.start);
    return shader.runFrame(show.start).frameMs / sparks;
}

/// Returns an empty string if the shader can be measured with this many sparks.
std::string reasonToSkipShader(std::uint32_t sparks, double msPerSpark) {
    if (const double frameMs = sparks * msPerSpark; frameMs > maxShaderFrameMs) {
        return "a frame would take about " + formatCount(std::llround(frameMs / 1000)) + " s";
    }
    if (sparks > maxShaderSparks)
        return "not every driver loops over more than " + formatCount(maxShaderSparks) + " sparks";
    return {};
}

Status addSparkSeries(Comparison& comparison, const AbSetup& setup) {
    const Result<SparkShader> shader = SparkShader::create(comparison.api);
    if (!shader) return shader.errors();
    double msPerSpark = probeMsPerSpark(*shader, setup);

    Series series{shaderEffect, "sparks", "sparks, three ways"};
    for (const std::uint32_t count : setup.options.sparks) {
        announce(series, count);
        const Workload show = sparkShow(count);
        Result<Trial> trial = measureModes(setup, show, count);
        if (!trial) return trial.errors();
        trial->shaderSkipped = reasonToSkipShader(count, msPerSpark);
        if (trial->shaderSkipped.empty()) {
            const Result<Cost> cost = measureShader(setup, *shader, show);
            if (!cost) return cost.errors();
            trial->shader = *cost;
            msPerSpark = std::min(msPerSpark, cost->frameMs / count);
        }
        series.trials.push_back(*trial);
    }
    comparison.series.push_back(series);
    return {};
}

}  // namespace

Status compare(const Playback& playback, const CompareOptions& options) {
    const std::string name = playback.effect.empty() ? defaultEffect : playback.effect;
    const Result<Effect> effect = openEffect(name);
    if (!effect) return effect.errors();
    const Result<HeadlessContext> context = HeadlessContext::create(playback.api);
    if (!context) return context.errors();
    const Result<Framebuffer> target = Framebuffer::create(playback.scene.surface.size);
    if (!target) return target.errors();

    AbSetup setup{*target, playback.scene, playback.fps, options};
    setup.scene.getProcAddress = HeadlessContext::getProcAddress;
    Comparison comparison{context->renderer(), playback.api, target->size()};
    if (Status measured = addLookSeries(comparison, setup, name, *effect); !measured) return measured;
    if (playback.effect.empty() || name == shaderEffect) {
        if (Status measured = addSparkSeries(comparison, setup); !measured) return measured;
    }

    // The figures come first, so that a chart which cannot be written does not lose them.
    (options.json ? printJson : printTable)(std::cout, comparison);
    return options.chart ? writeFile(pathFromUtf8(*options.chart), chartOf(comparison)) : Status{};
}

}  // namespace spindrift::samples
