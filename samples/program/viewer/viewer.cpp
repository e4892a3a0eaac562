#include "program/viewer/viewer.hpp"

#include "context/framebuffer.hpp"
#include "scene/catalogue.hpp"

#include <algorithm>
#include <iomanip>
#include <sstream>
#include <utility>

namespace spindrift::samples {
namespace {

/// A stall, such as a shader's compilation or a drag of the window, does not skip the effect on by more than this.
constexpr double longestStep = 0.25;

bool adopt(Viewer& viewer, Result<Scene> scene) {
    viewer.problem = scene.message();
    if (!scene) return false;
    viewer.scene = std::move(*scene);
    viewer.meter = {};
    return true;
}

}  // namespace

void show(Viewer& viewer, std::size_t index) {
    const Result<Effect> effect = openEffect(viewer.gallery[index]);
    if (!adopt(viewer, effect ? Scene::create(*effect, viewer.scene.options()) : effect.errors())) return;
    viewer.shown = index;
    viewer.paused = false;
}

void showNext(Viewer& viewer) {
    show(viewer, (viewer.shown + 1) % viewer.gallery.size());
}

void showPrevious(Viewer& viewer) {
    show(viewer, (viewer.shown + viewer.gallery.size() - 1) % viewer.gallery.size());
}

void togglePause(Viewer& viewer) {
    viewer.paused = !viewer.paused;
}

void stepOnce(Viewer& viewer) {
    viewer.paused = true;
    viewer.problem = viewer.scene.step(viewer.singleStep).message();
}

void restart(Viewer& viewer) {
    viewer.problem = viewer.scene.restart().message();
}

void switchMode(Viewer& viewer) {
    adopt(viewer, viewer.scene.inMode(viewer.scene.options().mode == Mode::Gpu ? Mode::Cpu : Mode::Gpu));
}

void playFrame(Viewer& viewer, const Surface& surface, double seconds) {
    viewer.scene.resize(surface);
    glViewport(0, 0, surface.size.x, surface.size.y);
    const Result<FrameCost> cost = runFrame(viewer.scene, viewer.paused ? 0 : std::min(seconds, longestStep));
    const Status status = cost ? viewer.meter.record(viewer.scene, *cost, seconds) : cost.errors();
    if (status) return;
    clearTo(viewer.scene.background());
    viewer.problem = status.message();
    viewer.paused = true;
}

const char* modeName(const Viewer& viewer) {
    return viewer.scene.options().mode == Mode::Gpu ? "GPU" : "CPU";
}

std::string windowTitle(const Viewer& viewer) {
    std::ostringstream title;
    title << viewer.gallery[viewer.shown] << " - " << modeName(viewer) << " mode";
    if (viewer.paused) title << " - paused at " << std::fixed << std::setprecision(3) << viewer.scene.time() << " s";
    title << " - Spindrift";
    return title.str();
}

}  // namespace spindrift::samples
