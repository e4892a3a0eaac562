#include "program/viewer/viewer.hpp"

#include "context/framebuffer.hpp"
#include "program/editor/emitters.hpp"
#include "program/editor/span.hpp"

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
    const Document& document = viewer.document;
    if (!document.errors().empty()) return document.errors();
    const Result<Workload> workload = planWorkload(document.effect(), viewer.scene.options(), particles);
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

Status editScenes(Viewer& viewer, const Effect& effect) {
    for (Scene* scene : scenesOf(viewer)) {
        if (Status edited = scene->edit(effect); !edited) return edited;
        if (Status set = viewer.stage.set(*scene); !set) return set;
    }
    return {};
}

/// In the editor, an effect that has ended plays again, so that there is something to see each change in.
bool wantsReplay(const Viewer& viewer) {
    const Scene& scene = viewer.scene;
    return viewer.editor.shown && !viewer.paused && scene.finished() && scene.time() > editingSpan(scene.effect());
}

template <class Change>
void applyToScenes(Viewer& viewer, Change change) {
    for (Scene* scene : scenesOf(viewer)) {
        viewer.problem = change(*scene).message();
        if (!viewer.problem.empty()) return;
    }
}

}  // namespace

std::vector<Scene*> scenesOf(Viewer& viewer) {
    if (viewer.twin) return {&viewer.scene, &viewer.twin->scene};
    return {&viewer.scene};
}

void listDocument(Viewer& viewer) {
    std::vector<std::string>& gallery = viewer.gallery;
    const std::string& name = viewer.document.name();
    if (std::find(gallery.begin(), gallery.end(), name) == gallery.end()) gallery.insert(gallery.begin(), name);
}

void applyDocument(Viewer& viewer) {
    const Document& document = viewer.document;
    const Editor& editor = viewer.editor;
    Applied wanted{document.revision()};
    if (editor.shown && editor.solo) wanted.solo = editor.selected;
    if (std::exchange(viewer.applied, wanted) == wanted) return;
    viewer.refusal.clear();
    if (!document.errors().empty()) return;

    Effect effect = document.effect();
    if (wanted.solo) soloEmitter(effect, *wanted.solo);
    const Effect lastGood = viewer.scene.effect();
    if (effect == lastGood) return;
    const bool hadEnded = viewer.scene.finished();
    viewer.refusal = editScenes(viewer, effect).errors();
    viewer.problem = viewer.refusal.empty() ? "" : editScenes(viewer, lastGood).message();
    if (hadEnded && !viewer.paused && viewer.refusal.empty()) restart(viewer);
}

void show(Viewer& viewer, const std::string& name) {
    Result<Document> document = Document::open(name);
    Result<Scene> scene = document ? Scene::create(document->effect(), viewer.scene.options()) : document.errors();
    if (!adopt(viewer, std::move(scene), viewer.twin.has_value())) return;
    viewer.document = *std::move(document);
    printWarnings(viewer.document.stored().warnings);
    listDocument(viewer);
    viewer.editor = {.shown = viewer.editor.shown};
    viewer.applied = Applied{};
    viewer.refusal.clear();
    viewer.paused = false;
}

void toggleEditor(Viewer& viewer) {
    viewer.editor.shown = !viewer.editor.shown;
    if (!viewer.editor.shown) return;
    viewer.twin.reset();
    viewer.applied.reset();  // The comparison may have scaled the effect.
    viewer.panelsShown = true;
}

void scrubTo(Viewer& viewer, double seconds) {
    viewer.paused = true;
    applyToScenes(viewer, [seconds](Scene& scene) { return scene.seek(seconds); });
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
    if (!viewer.refusal.empty()) viewer.applied.reset();  // This mode may take what the other refused.
}

void toggleComparison(Viewer& viewer) {
    if (viewer.twin) return viewer.twin.reset();
    // Both halves are made afresh, so that neither remembers a path of the pointer that the other lacks.
    if (adopt(viewer, viewer.scene.inMode(Mode::Gpu), true)) viewer.editor.shown = false;
}

void setCount(Viewer& viewer, std::uint32_t particles) {
    adopt(viewer, scaledScene(viewer, particles), viewer.twin.has_value());
}

void playFrame(Viewer& viewer, const Surface& surface, double seconds) {
    if (wantsReplay(viewer)) restart(viewer);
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
    const Document& document = viewer.document;
    const bool isBroken = !document.errors().empty() || !document.reloadErrors().empty() || !viewer.refusal.empty();
    title << document.name() << (document.modified() ? " (edited)" : "") << (isBroken ? " (has errors)" : "")
          << (document.inConflict() ? " (changed on disk)" : "") << " - "
          << (viewer.twin ? "CPU and GPU" : modeName(viewer.scene.options().mode)) << " mode";
    if (viewer.paused) title << " - paused at " << std::fixed << std::setprecision(3) << viewer.scene.time() << " s";
    if (viewer.question) title << " - " << viewer.question->title;
    if (viewer.prompt) title << " - " << viewer.prompt->title;
    title << " - Spindrift";
    return title.str();
}

}  // namespace spindrift::samples
