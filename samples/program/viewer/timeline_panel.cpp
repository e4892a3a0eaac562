#include "program/viewer/timeline_panel.hpp"

#include "program/text.hpp"
#include "program/viewer/field_widgets.hpp"
#include "program/viewer/icons.hpp"
#include "program/viewer/landmarks.hpp"
#include "program/viewer/overlay.hpp"
#include "program/viewer/timeline_lanes.hpp"
#include "program/viewer/widgets.hpp"

#include <algorithm>
#include <cmath>

namespace spindrift::samples {
namespace {

constexpr float nameColumnLines = 9;

void speedChooser(Editor& editor) {
    const LandmarkScope scope("speed");
    if (!beginChoices(formatted("%g× speed", editor.speed), lines(8.5F))) return;
    for (const double speed : {0.05, 0.1, 0.25, 0.5, 1.0, 2.0}) {
        if (choiceItem(formatted("%g×", speed), speed == editor.speed)) editor.speed = speed;
    }
    ImGui::EndCombo();
}

void playbackBar(Viewer& viewer) {
    const auto button = [&](Icon icon, const char* name, const char* help, void (*action)(Viewer&)) {
        if (iconButton(icon, name, help)) action(viewer);
        ImGui::SameLine(0, lines(0.15F));
    };
    button(Icon::Restart, "Restart", "Restart (R)", restart);
    button(Icon::StepBack, "Step back", "One step back (Left)", stepBack);
    button(viewer.paused ? Icon::Play : Icon::Pause, viewer.paused ? "Play" : "Pause", "Pause or play (Space)",
           togglePause);
    button(Icon::Step, "Step", "One step (Right)", stepOnce);
    ImGui::SameLine(0, lines(1));
    const float timeStart = ImGui::GetCursorPosX();
    ImGui::AlignTextToFramePadding();
    ImGui::Text("%.2f s", viewer.scene.time());
    landmark("time", formatted("%.4f", viewer.scene.time()));
    ImGui::SameLine(timeStart + lines(5));
    if (switchButton("Loop", viewer.editor.loops, "L. Drag above the ruler to set the range.")) toggleLoop(viewer);
    ImGui::SameLine();
    speedChooser(viewer.editor);

    const Meter::Reading& reading = viewer.meter.reading();
    const std::string figures = (reading.live ? formatCount(*reading.live) : "-") + " particles    " +
                                formatted("%.1f ms    ", reading.updateMs + reading.drawMs) +
                                modeName(viewer.scene.options().mode) + " mode";
    alignRight(ImGui::CalcTextSize(figures.c_str()).x);
    ImGui::TextDisabled("%s", figures.c_str());
}

/// Adds an item that lies along the axis, right under the last one. It reaches a little past both ends.
void axisItem(const char* name, const TimeAxis& axis, float top, float height) {
    const float margin = lines(0.5F);
    ImGui::SetCursorScreenPos({axis.left - margin, top});
    ImGui::InvisibleButton(name, {axis.right - axis.left + 2 * margin, height});
    landmarkAt(name, {axis.left, top}, {axis.right, top + height});
}

/// A drag moves an end of the range or, away from both, marks a new one.
void loopStrip(Editor& editor, const TimeAxis& axis) {
    axisItem("loop range", axis, ImGui::GetCursorScreenPos().y, lines(0.8F));
    tooltip("Drag to set the loop range. Right-click to clear it.");
    const Interval range = editor.loop();
    const double mouse = axis.snapped(std::min(axis.atMouse(), axis.span));
    const auto isNear = [&](double seconds) {
        return editor.loopRange && std::abs(axis.screenX(seconds) - ImGui::GetMousePos().x) < lines(0.6F);
    };
    if (ImGui::IsItemActivated()) {
        const double anchor = isNear(range.end) ? range.start : isNear(range.start) ? range.end : mouse;
        editor.timelineDrag = {.anchor = anchor, .span = axis.span};
    }
    if (ImGui::IsItemActive() && editor.timelineDrag && mouse != editor.timelineDrag->anchor) {
        editor.loopRange = {std::min(mouse, editor.timelineDrag->anchor), std::max(mouse, editor.timelineDrag->anchor)};
        editor.loops = true;
    }
    if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) {
        editor.loopRange.reset();
        editor.loops = false;
    }

    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float top = ImGui::GetItemRectMin().y;
    const float bottom = ImGui::GetItemRectMax().y - lines(0.15F);
    list.AddRectFilled({axis.left, top}, {axis.right, bottom}, ImGui::GetColorU32(ImGuiCol_Button), lines(0.2F));
    if (!editor.loops && !editor.loopRange) return;
    list.AddRectFilled(
        {axis.screenX(editor.loop().start), top}, {axis.screenX(editor.loop().end), bottom},
        ImGui::GetColorU32(editor.loops ? palette::loop : ImGui::GetStyleColorVec4(ImGuiCol_TextDisabled)),
        lines(0.2F));
}

void drawRuler(const TimeAxis& axis) {
    constexpr int ticksPerLabel = 5;
    const float top = ImGui::GetItemRectMin().y;
    const float bottom = ImGui::GetItemRectMax().y;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImU32 faint = ImGui::GetColorU32(ImGuiCol_TextDisabled);
    list.AddRectFilled({axis.left, top}, {axis.right, bottom}, ImGui::GetColorU32(ImGuiCol_FrameBg));
    const double tick = roundStep(axis.span * lines(5) / (axis.right - axis.left)) / ticksPerLabel;
    for (int i = 0; i * tick < axis.span; ++i) {
        const float x = axis.screenX(i * tick);
        const bool isLabelled = i % ticksPerLabel == 0;
        list.AddLine({x, isLabelled ? top + lines(0.3F) : bottom - lines(0.3F)}, {x, bottom}, faint);
        if (isLabelled && x < axis.right - lines(3)) {
            list.AddText({x + lines(0.35F), top + lines(0.1F)}, faint, formatted("%g s", i * tick).c_str());
        }
    }
}

void ruler(Viewer& viewer, const TimeAxis& axis) {
    constexpr double spanPerNotch = 0.8;
    constexpr double greatestZoom = 50;
    axisItem("ruler", axis, ImGui::GetItemRectMax().y, lines(1.6F));
    const ImGuiIO& io = ImGui::GetIO();
    if (ImGui::IsItemHovered()) {
        double& zoom = viewer.editor.timelineZoom;
        zoom = std::clamp(zoom * std::pow(spanPerNotch, io.MouseWheel), 1 / greatestZoom, greatestZoom);
    }
    // Scrubbing replays from the start, so that every particle is born as the edited effect says.
    if (ImGui::IsItemActivated()) restart(viewer);
    if (ImGui::IsItemActivated() || (ImGui::IsItemActive() && io.MouseDelta.x != 0)) {
        scrubTo(viewer, std::round(std::clamp(axis.atMouse(), 0.0, axis.span) / viewer.singleStep) * viewer.singleStep);
    }
    drawRuler(axis);
}

void drawPlayhead(float x, float top, float bottom) {
    ImGui::GetWindowDrawList()->AddRectFilled({x - lines(0.08F), top}, {x + lines(0.08F), bottom}, IM_COL32_WHITE);
}

}  // namespace

void showTimeline(Viewer& viewer) {
    Editor& editor = viewer.editor;
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) editor.timelineDrag.reset();
    playbackBar(viewer);

    const float start = ImGui::GetCursorScreenPos().x;
    const float left = start + lines(nameColumnLines);
    // The axis ends short of the lanes' scroll bar.
    const float right = start + ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ScrollbarSize - lines(0.6F);
    const TimeAxis axis{left, std::max(right, left + lines(1)),
                        editor.timelineDrag ? editor.timelineDrag->span : editor.span * editor.timelineZoom};
    loopStrip(editor, axis);
    ruler(viewer, axis);
    const float playhead = axis.screenX(viewer.scene.time());
    const float rulerBottom = ImGui::GetItemRectMax().y;
    const float tip = lines(0.45F);
    ImGui::GetWindowDrawList()->AddTriangleFilled({playhead - tip, rulerBottom - 1.5F * tip},
                                                  {playhead + tip, rulerBottom - 1.5F * tip}, {playhead, rulerBottom},
                                                  IM_COL32_WHITE);

    ImGui::SetCursorScreenPos({start, rulerBottom});
    ImGui::BeginChild("lanes");
    showLanes(viewer, axis);
    drawPlayhead(playhead, rulerBottom, rulerBottom + ImGui::GetWindowHeight());
    ImGui::EndChild();
}

}  // namespace spindrift::samples
