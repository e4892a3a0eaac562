#include "program/viewer/timeline_lanes.hpp"

#include "program/editor/emitters.hpp"
#include "program/viewer/emitter_commands.hpp"
#include "program/viewer/landmarks.hpp"
#include "program/viewer/overlay.hpp"
#include "program/viewer/widgets.hpp"

#include <limits>
#include <utility>

namespace spindrift::samples {
namespace {

constexpr float laneLines = 1.55F;
/// No more repeats than this are drawn, since they would only run together.
constexpr std::size_t mostRepeats = 200;

struct Lane {
    const TimeAxis& axis;
    float top;
    float bottom;
    ImVec4 color;

    float middle() const { return (top + bottom) / 2; }
    ImU32 ink(float alpha) const { return ImGui::GetColorU32({color.x, color.y, color.z, color.w * alpha}); }
    ImVec2 pointAt(double seconds) const { return {axis.screenX(seconds), middle()}; }

    void bar(double from, double to, float alpha, float insetLines) const {
        ImGui::GetWindowDrawList()->AddRectFilled({axis.screenX(from), top + lines(insetLines)},
                                                  {axis.screenX(to), bottom - lines(insetLines)}, ink(alpha),
                                                  lines(0.2F));
    }
    void diamond(double seconds, float radius, ImU32 fill) const {
        const ImVec2 at = pointAt(seconds);
        ImGui::GetWindowDrawList()->AddQuadFilled({at.x, at.y - radius}, {at.x + radius, at.y}, {at.x, at.y + radius},
                                                  {at.x - radius, at.y}, fill);
    }
};

bool hasRate(const Spawn& spawn) {
    return spawn.rate > 0 || spawn.perDistance > 0;
}

/// Returns when the last particle has died, or infinity.
double endOfLife(const Effect& effect, std::size_t index, const EmitterTiming& timing) {
    for (std::size_t i = 0; i < effect.emitters.size(); ++i) {
        const Spawn& spawn = effect.emitters[i].spawn;
        const bool goesOn = isEndless(spawn) || (hasRate(spawn) && !spawn.duration);
        if (goesOn && descendsFrom(effect, index, i)) return std::numeric_limits<double>::infinity();
    }
    return timing.births.end + timing.lifetime;
}

std::optional<Grip> gripUnderMouse(const Spawn& spawn, const TimeAxis& axis, double end) {
    const float mouse = ImGui::GetMousePos().x;
    const auto isNear = [&](double seconds) { return std::abs(axis.screenX(seconds) - mouse) <= lines(0.5F); };
    for (std::size_t i = spawn.bursts.size(); i-- > 0;) {
        if (const Grip burst{Grip::Part::Burst, i}; isNear(*timeOf(spawn, burst))) return burst;
    }
    if (const Grip duration{Grip::Part::Duration};
        hasRate(spawn) && isNear(timeOf(spawn, duration).value_or(axis.span))) {
        return duration;
    }
    const bool isOnBar = mouse >= axis.screenX(spawn.delay) - lines(0.5F) && mouse <= axis.screenX(end);
    return isOnBar ? std::optional(Grip{Grip::Part::Delay}) : std::nullopt;
}

std::string gripText(const Spawn& spawn, const Grip& grip) {
    if (grip.part == Grip::Part::Delay) return formatted("Delay %g s", spawn.delay);
    if (grip.part == Grip::Part::Duration)
        return spawn.duration ? formatted("Duration %g s", *spawn.duration) : "Runs for ever";
    const Burst& burst = spawn.bursts[grip.burst];
    return "Burst of " + std::to_string(burst.count) + formatted(" at %g s", burst.time);
}

/// Lets the mouse change the schedule of a root emitter, whose lane is the last item.
void followMouseOnLane(Editor& editor, Emitter& emitter, const TimeAxis& axis, double end) {
    Spawn& spawn = emitter.spawn;
    std::optional<Grip> grip = ImGui::IsItemHovered() ? gripUnderMouse(spawn, axis, end) : std::nullopt;
    const bool isOnBurst = grip && grip->part == Grip::Part::Burst;
    if (grip && ImGui::IsItemClicked(ImGuiMouseButton_Right)) {
        if (isOnBurst) removeBurst(emitter, grip->burst);
        if (grip->part == Grip::Part::Duration) spawn.duration.reset();
        return;
    }
    if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left) && !isOnBurst) {
        return addBurst(spawn, axis.snapped(axis.atMouse()));
    }
    if (ImGui::IsItemActivated() && grip) {
        editor.timelineDrag = {grip, timeOf(spawn, *grip).value_or(axis.span) - axis.atMouse(), 0, axis.span};
    }
    if (ImGui::IsItemActive() && editor.timelineDrag) {
        grip = editor.timelineDrag->grip;
        // A reload may have taken the burst away.
        if (grip->part == Grip::Part::Burst && grip->burst >= spawn.bursts.size()) return;
        if (ImGui::IsMouseDragging(ImGuiMouseButton_Left, lines(0.2F))) {
            moveGrip(spawn, *grip, axis.snapped(axis.atMouse() + editor.timelineDrag->offset));
        }
    }
    if (!grip) return;
    ImGui::SetMouseCursor(grip->part == Grip::Part::Duration ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_Hand);
    ImGui::SetTooltip("%s", gripText(spawn, *grip).c_str());
}

void drawSchedule(const Lane& lane, const Spawn& spawn) {
    const double span = lane.axis.span;
    if (hasRate(spawn)) {
        const double length = std::min(spawn.duration.value_or(span), spawn.period.value_or(span));
        for (const double start : roundStarts(spawn, span, mostRepeats)) {
            lane.bar(start, start + length, start == spawn.delay ? 0.6F : 0.3F, 0.25F);
        }
        const ImVec2 end = lane.pointAt(timeOf(spawn, {Grip::Part::Duration}).value_or(span));
        ImGui::GetWindowDrawList()->AddRectFilled(
            {end.x - lines(0.25F), lane.top + lines(0.15F)}, {end.x, lane.bottom - lines(0.15F)},
            ImGui::GetColorU32(spawn.duration ? ImGuiCol_Text : ImGuiCol_TextDisabled));
        landmarkAt("duration", end, end);
    }
    for (std::size_t i = 0; i < spawn.bursts.size(); ++i) {
        for (const double time : firingTimes(spawn, spawn.bursts[i], span, mostRepeats)) {
            lane.diamond(time, lines(0.25F), lane.ink(0.9F));
        }
        const double first = spawn.delay + spawn.bursts[i].time;
        lane.diamond(first, lines(0.58F), ImGui::GetColorU32(ImGuiCol_FrameBg));
        lane.diamond(first, lines(0.46F), ImGui::GetColorU32(palette::warning));
        landmarkAt("burst " + std::to_string(i), lane.pointAt(first), lane.pointAt(first));
    }
}

void showLane(Viewer& viewer, Effect& effect, const TreeRow& row, const TimeAxis& axis, bool isShown) {
    Editor& editor = viewer.editor;
    Emitter& emitter = effect.emitters[row.emitter];
    const LandmarkScope scope("lane/" + displayName(effect, row.emitter));
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::InvisibleButton("lane", {std::max(ImGui::GetContentRegionAvail().x, 1.0F), lines(laneLines)});
    if (ImGui::IsItemActivated()) selectEmitter(viewer, row.emitter);
    const bool isSelected = row.emitter == editor.selected;
    if (isSelected && editor.revealSelected) scrollToItem();

    ImVec4 color = emitter.spawn.from ? palette::child : palette::accent;
    if (!isShown || !emitter.enabled) color = ImGui::GetStyleColorVec4(ImGuiCol_TextDisabled);
    const Lane lane{axis, corner.y, ImGui::GetItemRectMax().y, color};
    // An emitter that was added while the effect was invalid has no timing yet.
    const EmitterTiming timing = editor.timings.size() == effect.emitters.size()
                                     ? editor.timings[row.emitter]
                                     : EmitterTiming{{emitter.spawn.delay, emitter.spawn.delay}};
    const double end = endOfLife(effect, row.emitter, timing);
    if (!emitter.spawn.from && (ImGui::IsItemActive() || ImGui::GetMousePos().x > axis.left - lines(0.6F))) {
        followMouseOnLane(editor, emitter, axis, end);
    }

    if (isSelected) {
        ImGui::GetWindowDrawList()->AddRectFilled(corner, ImGui::GetItemRectMax(),
                                                  ImGui::GetColorU32(ImGuiCol_Header, 0.45F));
    }
    clippedText(
        displayName(effect, row.emitter), {corner.x + lines(0.4F + 0.8F * static_cast<float>(row.depth)), lane.top},
        {axis.left - lines(0.7F), lane.bottom}, ImGui::GetColorU32(isSelected ? ImGuiCol_Text : ImGuiCol_TextDisabled));
    lane.bar(timing.births.start, end, 0.22F, 0.25F);
    landmarkAt("", {axis.left, lane.top}, {axis.right, lane.bottom});
    landmarkAt("bar", {axis.screenX(timing.births.start), lane.top}, {axis.screenX(end), lane.bottom});
    if (!emitter.spawn.from) return drawSchedule(lane, emitter.spawn);
    lane.bar(timing.births.start, std::isinf(end) && !std::isinf(timing.lifetime) ? end : timing.births.end, 0.55F,
             0.55F);
}

}  // namespace

void showLanes(Viewer& viewer, const TimeAxis& axis) {
    Effect effect = viewer.document.effect();
    const std::vector<bool> shown = shownEmitters(effect, viewer.editor.visibility);
    for (const TreeRow& row : unfoldedRows(effect, viewer.editor.folded)) {
        ImGui::PushID(static_cast<int>(row.emitter));
        showLane(viewer, effect, row, axis, shown[row.emitter]);
        ImGui::PopID();
        ImGui::SetCursorPosY(ImGui::GetCursorPosY() - ImGui::GetStyle().ItemSpacing.y);
    }
    viewer.document.edit(std::move(effect));
}

}  // namespace spindrift::samples
