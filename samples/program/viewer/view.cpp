#include "program/commands.hpp"
#include "program/measure.hpp"
#include "program/viewer/controls.hpp"
#include "program/viewer/file_commands.hpp"
#include "program/viewer/fonts.hpp"
#include "program/viewer/gizmo_layer.hpp"
#include "program/viewer/landmarks.hpp"
#include "program/viewer/overlay.hpp"
#include "program/viewer/panels.hpp"
#include "program/viewer/playback.hpp"
#include "program/viewer/viewer.hpp"
#include "program/viewer/window.hpp"
#include "scene/catalogue.hpp"

#include <chrono>
#include <utility>

namespace spindrift::samples {
namespace {

constexpr std::chrono::milliseconds pollInterval(100);

void run(Window& window, Viewer& viewer) {
    Overlay overlay(window, viewer.api);
    Clock::time_point last = Clock::now();
    Clock::time_point polled = last;
    while (!viewer.quitting) {
        if (window.waitUntilVisible()) last = Clock::now();
        const Events events = window.poll();
        if (last - polled >= pollInterval) {
            viewer.document.poll();
            polled = last;
        }
        tendFiles(viewer);

        const Surface surface = window.surface();
        overlay.beginFrame(surface);
        showPanels(viewer);
        handleEvents(viewer, events);
        handleMouse(viewer);
        applyDocument(viewer);

        const Clock::time_point now = Clock::now();
        playFrame(viewer, surface, std::chrono::duration<double>(now - std::exchange(last, now)).count());
        if (viewer.isEditing()) drawGizmoLayer(viewer);
        overlay.draw();
        window.present();
        window.setTitle(windowTitle(viewer));
        publishLandmarks();
    }
}

}  // namespace

Status view(const Playback& playback, const ViewOptions& options) {
    const std::string name = playback.effect.empty() ? sampleNames().front() : playback.effect;
    Result<Document> document = Document::open(name);
    if (!document) return document.errors();
    printWarnings(document->stored().warnings);
    if (Status found = findFonts(); !found) return found;
    Result<Window> window = Window::open(playback.api, playback.scene.surface.size);
    if (!window) return window.errors();

    SceneOptions sceneOptions = playback.scene;
    sceneOptions.getProcAddress = Window::getProcAddress;
    sceneOptions.surface = window->surface();
    Result<Scene> scene = openingScene(*document, sceneOptions);
    if (!scene) return scene.errors();
    Stage stage(playback.api);
    if (Status prepared = stage.prepare(*scene); !prepared) return prepared;
    if (Status reached = scene->seek(options.time); !reached) return reached;

    Viewer viewer{
        .gallery = sampleNames(),
        .document = *std::move(document),
        .scene = *std::move(scene),
        .stage = std::move(stage),
        .api = playback.api,
        .renderer = currentRenderer(),
        .singleStep = 1 / playback.fps,
        .paused = options.paused,
    };
    listDocument(viewer);
    if (options.compare) toggleComparison(viewer);
    greetDocument(viewer);
    run(*window, viewer);
    return {};
}

}  // namespace spindrift::samples
