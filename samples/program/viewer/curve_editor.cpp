#include "program/viewer/curve_editor.hpp"

#include "program/editor/curve_presets.hpp"
#include "program/editor/stops.hpp"
#include "program/viewer/field_widgets.hpp"
#include "program/viewer/landmarks.hpp"
#include "program/viewer/overlay.hpp"
#include "program/viewer/widgets.hpp"

#include <algorithm>
#include <cmath>

namespace spindrift::samples {
namespace {

/// Maps between a curve and screen positions.
struct CurveCanvas {
    glm::vec2 min;
    glm::vec2 max;
    float low = 0;  ///< `low` and `high` are the values at the bottom and the top.
    float high = 1;

    /// Returns the pixels for a unit of position and of value.
    glm::vec2 scale() const { return {max.x - min.x, (min.y - max.y) / (high - low)}; }
    glm::vec2 placeOf(float at, float value) const {
        return glm::vec2(min.x, max.y) + scale() * glm::vec2(at, value - low);
    }
    glm::vec2 placeOf(const Stop<Color>& stop) const { return placeOf(stop.at, stop.value.x); }
    glm::vec2 pointAt(glm::vec2 place) const { return (place - glm::vec2(min.x, max.y)) / scale() + glm::vec2(0, low); }
};

/// What a drag on the canvas moves. The two tangents are in the order of Stop::tangents.
enum class Held { Arriving, Leaving, Stop, Nothing };

/// Returns the canvas of the last item, which shows all of the curve and the values 0 and 1.
CurveCanvas canvasFor(const Gradient& stops, float inset) {
    CurveCanvas canvas{toVec(ImGui::GetItemRectMin()) + inset, toVec(ImGui::GetItemRectMax()) - inset};
    for (const Stop<Color>& stop : straightPieces(stops)) {
        canvas.low = std::min(canvas.low, stop.value.x);
        canvas.high = std::max(canvas.high, stop.value.x);
    }
    return canvas;
}

/// The scale holds still during a drag, because otherwise the stop would run from the pointer.
void holdScaleWhileActive(CurveCanvas& canvas) {
    ImGuiStorage& state = *ImGui::GetStateStorage();
    for (const auto& [name, value] : {std::pair("low", &canvas.low), std::pair("high", &canvas.high)}) {
        if (ImGui::IsItemActive()) *value = state.GetFloat(ImGui::GetID(name), *value);
        state.SetFloat(ImGui::GetID(name), *value);
    }
}

/// Returns the place of a tangent's knob, or nothing on a side where the curve has no piece.
std::optional<glm::vec2> knobOf(const CurveCanvas& canvas, const Gradient& stops, std::size_t index, Held side) {
    constexpr float reachLines = 2.4F;
    const bool isLeaving = side == Held::Leaving;
    if (isLeaving ? index + 1 == stops.size() : index == 0) return {};
    const float slope = slopesAt(stops, index)[static_cast<int>(side)];
    const glm::vec2 direction = glm::normalize(canvas.scale() * glm::vec2(1, slope));
    return canvas.placeOf(stops[index]) + direction * lines(isLeaving ? reachLines : -reachLines);
}

bool isNearMouse(glm::vec2 place) {
    return glm::distance(place, toVec(ImGui::GetMousePos())) < lines(0.7F);
}

std::optional<std::size_t> stopUnderMouse(const CurveCanvas& canvas, const Gradient& stops) {
    for (std::size_t i = 0; i < stops.size(); ++i) {
        if (isNearMouse(canvas.placeOf(stops[i]))) return i;
    }
    return {};
}

/// Decides what a new click takes hold of. On an empty place it adds a stop.
Held takeHold(const CurveCanvas& canvas, const Property& list, Gradient& stops, std::size_t& selected) {
    if (const std::optional<std::size_t> under = stopUnderMouse(canvas, stops)) {
        selected = *under;
        return Held::Stop;
    }
    for (const Held side : {Held::Arriving, Held::Leaving}) {
        const std::optional<glm::vec2> knob = knobOf(canvas, stops, selected, side);
        if (knob && isNearMouse(*knob)) return side;
    }
    if (stops.size() >= list.greatestSize()) return Held::Nothing;
    selected = insertStop(stops, canvas.pointAt(toVec(ImGui::GetMousePos())).x);
    return Held::Stop;
}

void dragTangent(Gradient& stops, std::size_t index, Held side, glm::vec2 point) {
    constexpr float leastRun = 0.01F;
    Stop<Color>& stop = stops[index];
    const float run =
        side == Held::Leaving ? std::max(point.x - stop.at, leastRun) : std::min(point.x - stop.at, -leastRun);
    const float slope = toHundredths((point.y - stop.value.x) / run);
    glm::vec2 slopes = ImGui::GetIO().KeyShift ? slopesAt(stops, index) : glm::vec2(slope);
    slopes[static_cast<int>(side)] = slope;
    stop.tangents = slopes;
    stop.easing = Easing::Linear;
}

void followMouse(const CurveCanvas& canvas, const Property& list, Gradient& stops, std::size_t& selected) {
    const std::optional<std::size_t> under = stopUnderMouse(canvas, stops);
    if (ImGui::IsItemClicked(ImGuiMouseButton_Right) && under && stops.size() > 1) {
        stops.erase(stops.begin() + static_cast<std::ptrdiff_t>(*under));
        selected = std::min(selected, stops.size() - 1);
    }
    ImGuiStorage& state = *ImGui::GetStateStorage();
    const std::size_t countBefore = stops.size();
    if (ImGui::IsItemActivated())
        state.SetInt(ImGui::GetID("held"), static_cast<int>(takeHold(canvas, list, stops, selected)));
    const auto held = static_cast<Held>(state.GetInt(ImGui::GetID("held")));
    const bool isDragged = ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, lines(0.2F));
    if (held == Held::Nothing || (!isDragged && stops.size() == countBefore)) return;

    const glm::vec2 point = canvas.pointAt(toVec(ImGui::GetMousePos()));
    if (held != Held::Stop) return dragTangent(stops, selected, held, point);
    stops[selected].value.x =
        static_cast<float>(std::clamp<double>(toHundredths(point.y), list.least(), list.greatest()));
    selected = moveStop(stops, selected, toHundredths(point.x));
}

void drawCurveLine(const CurveCanvas& canvas, const Gradient& stops) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const Gradient line = straightPieces(stops);
    for (std::size_t i = 1; i < line.size(); ++i) {
        list.AddLine(toImVec(canvas.placeOf(line[i - 1])), toImVec(canvas.placeOf(line[i])),
                     ImGui::GetColorU32(palette::accent), lines(0.13F));
    }
}

void drawGraphPaper(const CurveCanvas& canvas) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImU32 grid = ImGui::GetColorU32(ImGuiCol_Border);
    list.AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), ImGui::GetColorU32(ImGuiCol_FrameBg),
                       ImGui::GetStyle().FrameRounding);
    for (const float at : {0.0F, 0.25F, 0.5F, 0.75F, 1.0F}) {
        list.AddLine(toImVec(canvas.placeOf(at, canvas.low)), toImVec(canvas.placeOf(at, canvas.high)), grid);
    }
    for (const float value : {0.0F, 1.0F}) {
        list.AddLine(toImVec(canvas.placeOf(0, value)), toImVec(canvas.placeOf(1, value)), grid);
    }
    list.AddText({canvas.min.x, ImGui::GetItemRectMin().y}, ImGui::GetColorU32(ImGuiCol_TextDisabled),
                 formatted("%.3g", canvas.high).c_str());
}

void drawStops(const CurveCanvas& canvas, const Gradient& stops, std::size_t selected) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    // A stop without tangents shows its present slopes in grey, and dragging one gives it tangents.
    const ImU32 ink = ImGui::GetColorU32(stops[selected].tangents ? palette::warning
                                                                  : ImGui::GetStyleColorVec4(ImGuiCol_TextDisabled));
    for (const Held side : {Held::Arriving, Held::Leaving}) {
        const std::optional<glm::vec2> knob = knobOf(canvas, stops, selected, side);
        if (!knob) continue;
        list.AddLine(toImVec(canvas.placeOf(stops[selected])), toImVec(*knob), ink);
        list.AddRectFilled(toImVec(*knob - lines(0.22F)), toImVec(*knob + lines(0.22F)), ink);
        landmarkAt(side == Held::Leaving ? "leaving" : "arriving", toImVec(*knob), toImVec(*knob));
    }
    for (std::size_t i = 0; i < stops.size(); ++i) {
        const ImVec2 center = toImVec(canvas.placeOf(stops[i]));
        list.AddCircleFilled(center, lines(i == selected ? 0.4F : 0.3F),
                             i == selected ? IM_COL32_WHITE : ImGui::GetColorU32(palette::accent));
        landmarkAt("stop " + std::to_string(i), center, center);
    }
}

/// A stop takes an easing or tangents, so choosing one gives up the other.
void curveStopFields(const Property& stop, float width) {
    const float half = itemWidth(width, 2);
    const Property easing = stop.child("easing");
    const Property tangents = stop.child("tangents");
    captioned("Position", half, [&](float room) { numberField(stop.child("at"), room); });
    ImGui::SameLine();
    captioned("Value", half, [&](float room) { numberField(stop.child("value"), room); });
    if (tangents.size() == 0) return captioned("Easing", width, [&](float room) { choiceField(easing, room); });
    captioned("Slopes", width, [&](float room) {
        vectorField(tangents[0], room - lines(7) - ImGui::GetStyle().ItemSpacing.x);
        ImGui::SameLine();
        if (toolButton("Use easing", lines(7), "Remove this stop's tangents")) tangents.erase(0);
    });
}

}  // namespace

void curveEditor(const Property& list) {
    ImGuiStorage& state = *ImGui::GetStateStorage();
    const ImGuiID selection = ImGui::GetID("selected");
    Gradient stops = readStops(list);
    std::size_t selected = std::min(static_cast<std::size_t>(state.GetInt(selection)), stops.size() - 1);

    const float width = std::max(ImGui::GetContentRegionAvail().x, lines(4));
    ImGui::InvisibleButton("canvas", {width, lines(8)});
    landmark("canvas");
    CurveCanvas canvas = canvasFor(stops, lines(1));
    holdScaleWhileActive(canvas);
    followMouse(canvas, list, stops, selected);
    drawGraphPaper(canvas);
    drawCurveLine(canvas, stops);
    drawStops(canvas, stops, selected);
    writeStops(list, stops);

    curveStopFields(list[selected], width);
    stops = readStops(list);
    selected = moveStop(stops, selected, stops[selected].at);
    writeStops(list, stops);
    state.SetInt(selection, static_cast<int>(selected));
}

void curvePresetButton(const Property& list, float width) {
    constexpr std::size_t columns = 3;
    if (toolButton("Presets", width, "Choose from common curves")) ImGui::OpenPopup("presets");
    if (!ImGui::BeginPopup("presets")) return;
    const std::vector<CurvePreset>& presets = curvePresets();
    for (std::size_t i = 0; i < presets.size(); ++i) {
        if (i % columns > 0) ImGui::SameLine();
        ImGui::PushStyleVar(ImGuiStyleVar_ButtonTextAlign, {0.5F, 1});
        if (ImGui::Button(presets[i].name.c_str(), {lines(8.5F), lines(5)})) {
            writeStops(list, presets[i].stops);
            ImGui::CloseCurrentPopup();
        }
        ImGui::PopStyleVar();
        landmark(presets[i].name);
        CurveCanvas canvas = canvasFor(presets[i].stops, lines(0.7F));
        canvas.max.y -= lines(1.3F);
        drawCurveLine(canvas, presets[i].stops);
    }
    ImGui::EndPopup();
}

}  // namespace spindrift::samples
