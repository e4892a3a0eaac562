#include "program/commands.hpp"
#include "program/viewer/controls.hpp"
#include "program/viewer/overlay.hpp"
#include "program/viewer/panels.hpp"
#include "program/viewer/viewer.hpp"
#include "program/viewer/window.hpp"
#include "scene/catalogue.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

namespace spindrift::samples {
namespace {

/// The samples, with a file in front of them.
std::vector<std::string> galleryWith(const std::string& effect) {
    std::vector<std::string> names = sampleNames();
    if (std::find(names.begin(), names.end(), effect) == names.end()) names.insert(names.begin(), effect);
    return names;
}

void run(Window& window, Viewer& viewer) {
    using Clock = std::chrono::steady_clock;
    Overlay overlay(window, viewer.api);
    Clock::time_point last = Clock::now();
    while (!window.closing() && !viewer.quitting) {
        if (window.waitUntilVisible()) last = Clock::now();
        for (const int key : window.pollKeys()) handleKey(viewer, key);

        const Surface surface = window.surface();
        overlay.beginFrame(surface);
        showPanels(viewer);
        handleMouse(viewer);

        const Clock::time_point now = Clock::now();
        playFrame(viewer, surface, std::chrono::duration<double>(now - std::exchange(last, now)).count());
        overlay.draw();
        window.present();
        window.setTitle(windowTitle(viewer));
    }
}

}  // namespace

Status view(const Playback& playback, const ViewOptions& options) {
    const std::string name = playback.effect.empty() ? sampleNames().front() : playback.effect;
    const Result<Effect> effect = openEffect(name);
    if (!effect) return effect.errors();
    Result<Window> window = Window::open(playback.api, playback.scene.surface.size);
    if (!window) return window.errors();

    SceneOptions sceneOptions = playback.scene;
    sceneOptions.getProcAddress = Window::getProcAddress;
    sceneOptions.surface = window->surface();
    Result<Scene> scene = Scene::create(*effect, sceneOptions);
    if (!scene) return scene.errors();
    Stage stage(playback.api);
    if (Status set = stage.set(*scene); !set) return set;
    if (Status reached = scene->seek(options.time); !reached) return reached;

    const std::vector<std::string> gallery = galleryWith(name);
    Viewer viewer{
        .gallery = gallery,
        .shown = static_cast<std::size_t>(std::find(gallery.begin(), gallery.end(), name) - gallery.begin()),
        .scene = *std::move(scene),
        .stage = std::move(stage),
        .api = playback.api,
        .renderer = currentRenderer(),
        .singleStep = 1 / playback.fps,
        .paused = options.paused,
    };
    if (options.compare) toggleComparison(viewer);
    run(*window, viewer);
    return {};
}

}  // namespace spindrift::samples
