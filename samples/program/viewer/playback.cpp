#include "program/viewer/playback.hpp"

#include "context/framebuffer.hpp"

#include <algorithm>

namespace spindrift::samples {
namespace {

/// A stall, such as a shader's compilation or a drag of the window, advances the effect by at most this many seconds.
constexpr double maxStepSeconds = 0.25;
/// A time this near an end of the loop range counts as that end, since the engine's clock is rounded.
constexpr double loopTolerance = 1e-4;

/// A pane is the part of the window that has the surface's size, and its bottom left corner at this pixel.
struct Pane {
    Surface surface;
    glm::ivec2 corner{0};
};

Pane viewportPane(const Viewer& viewer, const Surface& window) {
    const glm::ivec2 topLeft = glm::round(viewer.viewport.corner * glm::vec2(window.size));
    const glm::ivec2 size = glm::max(glm::ivec2(glm::round(viewer.viewport.size * glm::vec2(window.size))), 1);
    return {{size, window.pixelRatio}, {topLeft.x, window.size.y - topLeft.y - size.y}};
}

/// It draws, so it comes before the frame that covers that.
void profile(Viewer& viewer) {
    const Document& document = viewer.document;
    Profiler& profiler = viewer.editor.profiler;
    profiler.count(viewer.scene);
    if (!document.errors().empty() || !viewer.engineErrors.empty()) return;
    profiler.timeNextEmitter(viewer.scene, document.effect(), document.revision());
}

Status playPane(Viewer& viewer, Scene& scene, Meter& meter, const Pane& pane, double step, double seconds) {
    const glm::ivec2 size = pane.surface.size;
    scene.resize(pane.surface);
    if (Status prepared = viewer.stage.prepare(scene); !prepared) return prepared;
    glViewport(pane.corner.x, pane.corner.y, size.x, size.y);
    // A clear ignores the viewport, so the scissor keeps it inside the pane.
    glScissor(pane.corner.x, pane.corner.y, size.x, size.y);
    glEnable(GL_SCISSOR_TEST);
    if (viewer.isEditing()) profile(viewer);
    const Result<FrameCost> cost = runFrame(scene, step, &viewer.stage);
    glDisable(GL_SCISSOR_TEST);
    return cost ? meter.record(scene, *cost, seconds) : cost.errors();
}

double stepFor(const Viewer& viewer, double seconds) {
    const Editor& editor = viewer.editor;
    if (viewer.paused) return 0;
    const double step = std::min(seconds, maxStepSeconds) * (editor.shown ? editor.speed : 1);
    if (!editor.shown || !editor.loops) return step;
    return std::clamp(editor.loop().end - viewer.scene.time(), 0.0, step);
}

Status playPanes(Viewer& viewer, const Surface& window, double seconds) {
    const double step = stepFor(viewer, seconds);
    if (!viewer.cpuSide)
        return playPane(viewer, viewer.scene, viewer.meter, viewportPane(viewer, window), step, seconds);

    Surface half = window;
    half.size.x = std::max(window.size.x / 2, 1);
    clearTo(viewer.scene.background());  // An odd width leaves a column between the halves.
    viewer.cpuSide->scene.camera() = viewer.scene.camera();
    if (Status left = playPane(viewer, viewer.cpuSide->scene, viewer.cpuSide->meter, {half}, step, seconds); !left) {
        return left;
    }
    return playPane(viewer, viewer.scene, viewer.meter, {half, {window.size.x - half.size.x, 0}}, step, seconds);
}

/// An effect that has ended plays again, so that there is something to see. The editor waits for its timeline's end, or
/// keeps to its loop range.
Status rewindIfDue(Viewer& viewer) {
    const Editor& editor = viewer.editor;
    Scene& scene = viewer.scene;
    if (viewer.paused) return {};
    if (editor.shown && editor.loops) {
        const Interval loop = editor.loop();
        if (scene.time() > loop.start - loopTolerance && scene.time() < loop.end - loopTolerance) return {};
        const Status restarted = scene.restart();
        return restarted ? scene.seek(loop.start) : restarted;
    }
    if (editor.shown ? scene.finished() && scene.time() > editor.span : scene.hasPlayedOut()) restart(viewer);
    return {};
}

}  // namespace

void playFrame(Viewer& viewer, const Surface& window, double seconds) {
    viewer.stage.showGrid(viewer.isEditing() && viewer.editor.workspace.grid);
    viewer.stage.showOverdraw(viewer.isEditing() && viewer.editor.workspace.overdraw);
    Status status = rewindIfDue(viewer);
    if (status) status = playPanes(viewer, window, seconds);
    if (status) return;
    clearTo(viewer.scene.background());
    viewer.problem = status.message();
    viewer.paused = true;
}

}  // namespace spindrift::samples
