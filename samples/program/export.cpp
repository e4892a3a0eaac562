#include "context/headless_context.hpp"
#include "program/commands.hpp"
#include "program/console.hpp"
#include "program/export/job.hpp"
#include "program/text.hpp"
#include "scene/catalogue.hpp"

#include <chrono>
#include <iostream>
#include <utility>

namespace spindrift::samples {

Status exportFrames(const Playback& playback, const ExportOptions& options, Background background) {
    Result<Effect> effect = openEffect(playback.effect);
    if (!effect) return effect.errors();
    const Result<HeadlessContext> context = HeadlessContext::create(playback.api);
    if (!context) return context.errors();
    if (options.output == standardOutput) makeOutputRaw();

    Shot shot{*std::move(effect), playback.scene, playback.api, playback.fps};
    shot.scene.getProcAddress = HeadlessContext::getProcAddress;
    ExportJob job(std::move(shot), options, background);
    // Progress is reported at most once a second, so a short job says nothing.
    for (auto reported = std::chrono::steady_clock::now(); !job.isDone();) {
        if (Status advanced = job.advance(); !advanced) return advanced;
        const auto now = std::chrono::steady_clock::now();
        if (now - reported < std::chrono::seconds(1)) continue;
        reported = now;
        const auto [verb, done, total] = job.progress();
        std::cerr << verb + (' ' + formatCount(done)) + " of " + formatCount(total) + " frames\n";
    }
    if (!options.sheet) return {};
    std::cout << job.flipbookKey() << '\n';
    std::cerr << job.advice() << '\n';
    return {};
}

}  // namespace spindrift::samples
