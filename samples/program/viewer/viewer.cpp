#include "program/viewer/viewer.hpp"

#include "program/editor/span.hpp"
#include "program/viewer/file_commands.hpp"

#include <algorithm>
#include <iomanip>
#include <sstream>
#include <utility>

namespace spindrift::samples {
namespace {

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

Status editScenes(Viewer& viewer, const Effect& effect) {
    for (Scene* scene : scenesOf(viewer)) {
        if (Status edited = scene->edit(effect); !edited) return edited;
        if (Status prepared = viewer.stage.prepare(*scene); !prepared) return prepared;
    }
    return {};
}

template <class Change>
void applyToScenes(Viewer& viewer, Change change) {
    for (Scene* scene : scenesOf(viewer)) {
        viewer.problem = change(*scene).message();
        if (!viewer.problem.empty()) return;
    }
}

void replay(Viewer& viewer) {
    applyToScenes(viewer, [](Scene& scene) { return scene.replay(); });
}

void measureTimings(Editor& editor, const Effect& effect) {
    editor.span = editingSpan(effect);
    editor.timings.clear();
    for (std::size_t i = 0; i < effect.emitters.size(); ++i) {
        editor.timings.push_back({birthInterval(effect, i), longestLifetime(effect, i)});
    }
}

/// Returns the document's effect as the editor's switches show it.
Effect effectToPlay(const Document& document, const Applied& wanted) {
    Effect effect = document.effect();
    hideEmitters(effect, wanted.shown);
    // What is drawn at a low resolution reaches the window as one layer, which would hide its overdraw.
    for (Emitter& emitter : effect.emitters) emitter.look.lowResolution &= !wanted.overdraw;
    return effect;
}

void applyEffect(Viewer& viewer) {
    const Document& document = viewer.document;
    const Editor& editor = viewer.editor;
    const Applied wanted{document.revision(),
                         shownEmitters(document.effect(), editor.shown ? editor.visibility : Visibility{}),
                         viewer.isEditing() && editor.workspace.overdraw};
    const std::optional<Applied> before = std::exchange(viewer.applied, wanted);
    if (before == wanted) return;
    viewer.engineErrors.clear();
    if (!document.errors().empty()) return;

    measureTimings(viewer.editor, document.effect());
    const Effect effect = effectToPlay(document, wanted);
    const Effect lastGood = viewer.scene.effect();
    if (effect == lastGood) return;
    const bool hadEnded = viewer.scene.finished();
    viewer.engineErrors = editScenes(viewer, effect).errors();
    viewer.problem = viewer.engineErrors.empty() ? "" : editScenes(viewer, lastGood).message();
    if (!viewer.engineErrors.empty()) return;
    // A muted emitter is switched off, so only a replay takes its particles away or brings them back.
    const bool wasSwitched = before && before->shown.size() == wanted.shown.size() && before->shown != wanted.shown;
    if (viewer.paused || wasSwitched) {
        replay(viewer);
    } else if (hadEnded) {
        restart(viewer);
    }
}

void applyPath(Viewer& viewer) {
    const InstancePath wanted = viewer.editor.shown ? viewer.editor.path : InstancePath{};
    const InstancePath before = viewer.scene.path();
    if (wanted == before) return;
    for (Scene* scene : scenesOf(viewer)) scene->setPath(wanted);
    // A drag while playing leaves a trail, but a new route must not.
    if (viewer.paused || wanted.route != before.route || wanted.period != before.period) replay(viewer);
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

void keepSelectionInRange(Viewer& viewer) {
    viewer.editor.selected = std::min(viewer.editor.selected, viewer.document.effect().emitters.size() - 1);
}

void applyDocument(Viewer& viewer) {
    keepSelectionInRange(viewer);
    applyEffect(viewer);
    applyPath(viewer);
}

void show(Viewer& viewer, const std::string& name) {
    SceneOptions options = viewer.scene.options();
    options.parameters.clear();  // They belong to the effect that is being left.
    Result<Document> document = Document::open(name);
    Result<Scene> scene = document ? openingScene(*document, options) : document.errors();
    if (!replaceScene(viewer, std::move(scene), viewer.cpuSide.has_value())) return;
    viewer.document = *std::move(document);
    printWarnings(viewer.document.stored().warnings);
    listDocument(viewer);
    viewer.editor = {.shown = viewer.editor.shown, .workspace = viewer.editor.workspace};
    viewer.applied.reset();
    viewer.engineErrors.clear();
    viewer.paused = false;
    greetDocument(viewer);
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

void stepBack(Viewer& viewer) {
    scrubTo(viewer, std::max(viewer.scene.time() - viewer.singleStep, 0.0));
}

void toggleLoop(Viewer& viewer) {
    viewer.editor.loops = !viewer.editor.loops;
}

void setParameter(Viewer& viewer, const std::string& name, const std::optional<ParameterValue>& value) {
    viewer.editor.parameterProblem = viewer.scene.setParameter(name, value).message();
    if (viewer.paused && viewer.editor.parameterProblem.empty()) replay(viewer);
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
    if (viewer.files.dialog) title << " - " << viewer.files.dialog->title;
    title << " - Spindrift";
    return title.str();
}

}  // namespace spindrift::samples
