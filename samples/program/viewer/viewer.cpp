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

/// When comparing, the scene is in GPU mode.
bool adopt(Viewer& viewer, Result<Scene> scene, bool comparing) {
    viewer.problem = scene.message();
    if (!scene) return false;
    if (comparing) {
        Result<Scene> twin = scene->inMode(Mode::Cpu);
        viewer.problem = twin.message();
        if (!twin) return false;
        viewer.twin = Twin{*std::move(twin)};
    }
    viewer.scene = std::move(*scene);
    viewer.meter = {};
    return true;
}

Result<Scene> scaledScene(Viewer& viewer, std::uint32_t particles) {
    const Result<Effect> effect = openEffect(viewer.gallery[viewer.shown]);
    if (!effect) return effect.errors();
    const Result<Workload> workload = planWorkload(*effect, viewer.scene.options(), particles);
    if (!workload) return workload.errors();
    Result<Scene> scene = Scene::create(workload->effect, viewer.scene.options());
    if (!scene) return scene;
    scene->camera() = viewer.scene.camera();
    if (const Status reached = scene->seek(viewer.scene.time()); !reached) return reached.errors();
    return scene;
}

/// The part of the window, of the surface's size, that starts `left` pixels in.
struct Pane {
    Surface surface;
    int left = 0;
};

Status playPane(Stage& stage, Scene& scene, Meter& meter, const Pane& pane, double step, double seconds) {
    const glm::ivec2 size = pane.surface.size;
    scene.resize(pane.surface);
    if (Status set = stage.set(scene); !set) return set;
    glViewport(pane.left, 0, size.x, size.y);
    // A clear heeds no viewport.
    glScissor(pane.left, 0, size.x, size.y);
    glEnable(GL_SCISSOR_TEST);
    const Result<FrameCost> cost = runFrame(scene, step, &stage);
    glDisable(GL_SCISSOR_TEST);
    return cost ? meter.record(scene, *cost, seconds) : cost.errors();
}

Status playPanes(Viewer& viewer, const Surface& surface, double seconds) {
    const double step = viewer.paused ? 0 : std::min(seconds, longestStep);
    if (!viewer.twin) return playPane(viewer.stage, viewer.scene, viewer.meter, {surface}, step, seconds);

    Surface half = surface;
    half.size.x = std::max(surface.size.x / 2, 1);
    clearTo(viewer.scene.background());  // An odd width leaves a column between the halves.
    viewer.twin->scene.camera() = viewer.scene.camera();
    if (Status left = playPane(viewer.stage, viewer.twin->scene, viewer.twin->meter, {half}, step, seconds); !left)
        return left;
    return playPane(viewer.stage, viewer.scene, viewer.meter, {half, surface.size.x - half.size.x}, step, seconds);
}

template <class Action>
void applyToScenes(Viewer& viewer, Action action) {
    for (Scene* scene : scenesOf(viewer)) {
        viewer.problem = action(*scene).message();
        if (!viewer.problem.empty()) return;
    }
}

}  // namespace

std::vector<Scene*> scenesOf(Viewer& viewer) {
    if (viewer.twin) return {&viewer.scene, &viewer.twin->scene};
    return {&viewer.scene};
}

void show(Viewer& viewer, std::size_t index) {
    const Result<Effect> effect = openEffect(viewer.gallery[index]);
    Result<Scene> scene = effect ? Scene::create(*effect, viewer.scene.options()) : effect.errors();
    if (!adopt(viewer, std::move(scene), viewer.twin.has_value())) return;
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
    applyToScenes(viewer, [&](Scene& scene) { return scene.step(viewer.singleStep); });
}

void restart(Viewer& viewer) {
    applyToScenes(viewer, [](Scene& scene) { return scene.restart(); });
}

void switchMode(Viewer& viewer) {
    if (viewer.twin) return;
    adopt(viewer, viewer.scene.inMode(viewer.scene.options().mode == Mode::Gpu ? Mode::Cpu : Mode::Gpu), false);
}

void toggleComparison(Viewer& viewer) {
    if (viewer.twin) return viewer.twin.reset();
    // Both halves are made afresh, so that neither remembers a path of the pointer that the other lacks.
    adopt(viewer, viewer.scene.inMode(Mode::Gpu), true);
}

void setCount(Viewer& viewer, std::uint32_t particles) {
    adopt(viewer, scaledScene(viewer, particles), viewer.twin.has_value());
}

void playFrame(Viewer& viewer, const Surface& surface, double seconds) {
    const Status status = playPanes(viewer, surface, seconds);
    if (status) return;
    clearTo(viewer.scene.background());
    viewer.problem = status.message();
    viewer.paused = true;
}

const char* modeName(Mode mode) {
    return mode == Mode::Gpu ? "GPU" : "CPU";
}

std::string windowTitle(const Viewer& viewer) {
    std::ostringstream title;
    title << viewer.gallery[viewer.shown] << " - "
          << (viewer.twin ? "CPU and GPU" : modeName(viewer.scene.options().mode)) << " mode";
    if (viewer.paused) title << " - paused at " << std::fixed << std::setprecision(3) << viewer.scene.time() << " s";
    title << " - Spindrift";
    return title.str();
}

}  // namespace spindrift::samples
