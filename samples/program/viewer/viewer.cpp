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

/// A stall, such as a shader's compilation or a drag of the window, advances the effect by at most this many seconds.
constexpr double maxStepSeconds = 0.25;

/// Replaces the viewer's scene, and returns whether that worked. When comparing, the new scene must be in GPU mode, and
/// a CPU side is made from it.
bool replaceScene(Viewer& viewer, Result<Scene> scene, bool comparing) {
    viewer.problem = scene.message();
    if (!scene) return false;
    if (comparing) {
        Result<Scene> cpuSide = scene->inMode(Mode::Cpu);
        viewer.problem = cpuSide.message();
        if (!cpuSide) return false;
        viewer.cpuSide = CpuSide{*std::move(cpuSide)};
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

/// A pane is the part of the window that has the surface's size and starts `left` pixels in.
struct Pane {
    Surface surface;
    int left = 0;
};

Status playPane(Stage& stage, Scene& scene, Meter& meter, const Pane& pane, double step, double seconds) {
    const glm::ivec2 size = pane.surface.size;
    scene.resize(pane.surface);
    if (Status prepared = stage.prepare(scene); !prepared) return prepared;
    glViewport(pane.left, 0, size.x, size.y);
    // A clear ignores the viewport, so the scissor keeps it inside the pane.
    glScissor(pane.left, 0, size.x, size.y);
    glEnable(GL_SCISSOR_TEST);
    const Result<FrameCost> cost = runFrame(scene, step, &stage);
    glDisable(GL_SCISSOR_TEST);
    return cost ? meter.record(scene, *cost, seconds) : cost.errors();
}

Status playPanes(Viewer& viewer, const Surface& surface, double seconds) {
    const double step = viewer.paused ? 0 : std::min(seconds, maxStepSeconds);
    if (!viewer.cpuSide) return playPane(viewer.stage, viewer.scene, viewer.meter, {surface}, step, seconds);

    Surface half = surface;
    half.size.x = std::max(surface.size.x / 2, 1);
    clearTo(viewer.scene.background());  // An odd width leaves a column between the halves.
    viewer.cpuSide->scene.camera() = viewer.scene.camera();
    if (Status left = playPane(viewer.stage, viewer.cpuSide->scene, viewer.cpuSide->meter, {half}, step, seconds);
        !left)
        return left;
    return playPane(viewer.stage, viewer.scene, viewer.meter, {half, surface.size.x - half.size.x}, step, seconds);
}

Status editScenes(Viewer& viewer, const Effect& effect) {
    for (Scene* scene : scenesOf(viewer)) {
        if (Status edited = scene->edit(effect); !edited) return edited;
        if (Status prepared = viewer.stage.prepare(*scene); !prepared) return prepared;
    }
    return {};
}

/// An effect that has ended plays again, so that there is something to see. The editor waits for its timeline's end.
bool wantsReplay(const Viewer& viewer) {
    const Scene& scene = viewer.scene;
    if (viewer.paused) return false;
    return viewer.editor.shown ? scene.finished() && scene.time() > editingSpan(scene.effect()) : scene.hasPlayedOut();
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
    if (viewer.cpuSide) return {&viewer.scene, &viewer.cpuSide->scene};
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
    viewer.engineErrors.clear();
    if (!document.errors().empty()) return;

    Effect effect = document.effect();
    if (wanted.solo) soloEmitter(effect, *wanted.solo);
    const Effect lastGood = viewer.scene.effect();
    if (effect == lastGood) return;
    const bool hadEnded = viewer.scene.finished();
    viewer.engineErrors = editScenes(viewer, effect).errors();
    viewer.problem = viewer.engineErrors.empty() ? "" : editScenes(viewer, lastGood).message();
    if (hadEnded && !viewer.paused && viewer.engineErrors.empty()) restart(viewer);
}

void show(Viewer& viewer, const std::string& name) {
    Result<Document> document = Document::open(name);
    Result<Scene> scene = document ? Scene::create(document->effect(), viewer.scene.options()) : document.errors();
    if (!replaceScene(viewer, std::move(scene), viewer.cpuSide.has_value())) return;
    viewer.document = *std::move(document);
    printWarnings(viewer.document.stored().warnings);
    listDocument(viewer);
    viewer.editor = {.shown = viewer.editor.shown};
    viewer.applied = Applied{};
    viewer.engineErrors.clear();
    viewer.paused = false;
}

void toggleEditor(Viewer& viewer) {
    viewer.editor.shown = !viewer.editor.shown;
    if (!viewer.editor.shown) return;
    viewer.cpuSide.reset();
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
    if (viewer.cpuSide) return;
    replaceScene(viewer, viewer.scene.inMode(viewer.scene.options().mode == Mode::Gpu ? Mode::Cpu : Mode::Gpu), false);
    if (!viewer.engineErrors.empty()) viewer.applied.reset();  // This mode may accept what the other refused.
}

void toggleComparison(Viewer& viewer) {
    if (viewer.cpuSide) return viewer.cpuSide.reset();
    // Both halves are made afresh, so that neither remembers a path of the pointer that the other lacks.
    if (replaceScene(viewer, viewer.scene.inMode(Mode::Gpu), true)) viewer.editor.shown = false;
}

void setCount(Viewer& viewer, std::uint32_t particles) {
    replaceScene(viewer, scaledScene(viewer, particles), viewer.cpuSide.has_value());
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
    const bool isBroken =
        !document.errors().empty() || !document.reloadErrors().empty() || !viewer.engineErrors.empty();
    title << document.name() << (document.modified() ? " (edited)" : "") << (isBroken ? " (has errors)" : "")
          << (document.inConflict() ? " (changed on disk)" : "") << " - "
          << (viewer.cpuSide ? "CPU and GPU" : modeName(viewer.scene.options().mode)) << " mode";
    if (viewer.paused) title << " - paused at " << std::fixed << std::setprecision(3) << viewer.scene.time() << " s";
    if (viewer.question) title << " - " << viewer.question->title;
    if (viewer.prompt) title << " - " << viewer.prompt->title;
    title << " - Spindrift";
    return title.str();
}

}  // namespace spindrift::samples
