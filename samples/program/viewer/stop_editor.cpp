#include "program/viewer/stop_editor.hpp"

#include "program/editor/stops.hpp"
#include "program/viewer/field_widgets.hpp"
#include "program/viewer/overlay.hpp"
#include "program/viewer/widgets.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <cstdlib>

namespace spindrift::samples {
namespace {

/// Maps between stops and screen positions.
struct Canvas {
    ImVec2 min;
    ImVec2 max;
    bool isCurve = false;
    float low = 0;  ///< `low` and `high` are a curve's values at the bottom and the top.
    float high = 1;

    float screenX(float at) const { return min.x + at * (max.x - min.x); }
    float screenY(float value) const { return max.y - (value - low) / (high - low) * (max.y - min.y); }
    ImVec2 handle(const Stop<Color>& stop) const { return {screenX(stop.at), isCurve ? screenY(stop.value.x) : max.y}; }
    float atOf(ImVec2 point) const { return (point.x - min.x) / (max.x - min.x); }
    float valueOf(ImVec2 point) const { return low + (max.y - point.y) / (max.y - min.y) * (high - low); }
};

/// Cuts a curve into straight pieces from 0 to 1, for drawing.
Gradient fromEndToEnd(const Gradient& stops) {
    constexpr int piecesBetweenStops = 24;
    Gradient line{{0, stops.front().value}, stops.front()};
    for (std::size_t i = 1; i < stops.size(); ++i) {
        for (int piece = 1; piece < piecesBetweenStops && stops[i - 1].at < stops[i].at; ++piece) {
            const float at = glm::mix(stops[i - 1].at, stops[i].at, static_cast<float>(piece) / piecesBetweenStops);
            line.push_back({at, valueAt({stops[i - 1], stops[i]}, at)});
        }
        line.push_back(stops[i]);
    }
    line.push_back({1, stops.back().value});
    return line;
}

/// Returns the canvas of the last item. The scale holds still while a stop is dragged, because otherwise the stop would
/// run from the pointer.
Canvas canvasFor(const Gradient& stops, bool isCurve) {
    const float inset = lines(0.6F);
    const ImVec2 min = ImGui::GetItemRectMin();
    const ImVec2 max = ImGui::GetItemRectMax();
    Canvas canvas{{min.x + inset, min.y + (isCurve ? inset : 0)}, {max.x - inset, max.y - inset}, isCurve};
    ImGuiStorage& state = *ImGui::GetStateStorage();
    const ImGuiID low = ImGui::GetID("low");
    const ImGuiID high = ImGui::GetID("high");
    if (ImGui::IsItemActive()) {
        canvas.low = state.GetFloat(low, 0);
        canvas.high = state.GetFloat(high, 1);
        return canvas;
    }
    for (const Stop<Color>& stop : fromEndToEnd(stops)) {
        canvas.low = std::min(canvas.low, stop.value.x);
        canvas.high = std::max(canvas.high, stop.value.x);
    }
    state.SetFloat(low, canvas.low);
    state.SetFloat(high, canvas.high);
    return canvas;
}

std::optional<std::size_t> stopUnderMouse(const Canvas& canvas, const Gradient& stops) {
    const ImVec2 mouse = ImGui::GetMousePos();
    std::optional<std::size_t> nearest;
    float least = lines(0.8F);
    for (std::size_t i = 0; i < stops.size(); ++i) {
        const ImVec2 handle = canvas.handle(stops[i]);
        const float distance = std::hypot(handle.x - mouse.x, canvas.isCurve ? handle.y - mouse.y : 0);
        if (distance >= least) continue;
        least = distance;
        nearest = i;
    }
    return nearest;
}

float toHundredths(float number) {
    return std::round(100 * number) / 100;
}

/// Adds, moves or removes a stop as the mouse says, and returns the index of the stop that is selected afterwards.
std::size_t followMouse(const Canvas& canvas, const Property& list, Gradient& stops, std::size_t selected) {
    const ImVec2 mouse = ImGui::GetMousePos();
    const std::optional<std::size_t> under = stopUnderMouse(canvas, stops);
    if (ImGui::IsItemClicked(ImGuiMouseButton_Right) && under && stops.size() > 1) {
        stops.erase(stops.begin() + static_cast<std::ptrdiff_t>(*under));
        return std::min(selected, stops.size() - 1);
    }
    const bool adding = ImGui::IsItemActivated() && !under && stops.size() < list.greatestSize();
    if (ImGui::IsItemActivated() && under) return *under;
    if (adding) selected = insertStop(stops, canvas.atOf(mouse));
    if (!adding && !(ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, lines(0.2F)))) {
        return selected;
    }
    if (canvas.isCurve) {
        const double value = toHundredths(canvas.valueOf(mouse));
        stops[selected].value.x = static_cast<float>(std::clamp(value, list.least(), list.greatest()));
    }
    return moveStop(stops, selected, toHundredths(canvas.atOf(mouse)));
}

ImU32 packed(const Color& color) {
    return ImGui::ColorConvertFloat4ToU32({color.r, color.g, color.b, color.a});
}

void drawCurve(const Canvas& canvas, const Gradient& stops) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImU32 grid = ImGui::GetColorU32(ImGuiCol_Border);
    list.AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), ImGui::GetColorU32(ImGuiCol_FrameBg),
                       ImGui::GetStyle().FrameRounding);
    for (const float at : {0.0F, 0.25F, 0.5F, 0.75F, 1.0F}) {
        list.AddLine({canvas.screenX(at), canvas.min.y}, {canvas.screenX(at), canvas.max.y}, grid);
    }
    for (const float value : {0.0F, 1.0F}) {
        list.AddLine({canvas.min.x, canvas.screenY(value)}, {canvas.max.x, canvas.screenY(value)}, grid);
    }
    std::array<char, 32> top{};
    std::snprintf(top.data(), top.size(), "%g", static_cast<double>(canvas.high));
    list.AddText({canvas.min.x + lines(0.5F), canvas.min.y + lines(0.2F)}, ImGui::GetColorU32(ImGuiCol_TextDisabled),
                 top.data());

    const Gradient line = fromEndToEnd(stops);
    for (std::size_t i = 1; i < line.size(); ++i) {
        list.AddLine(canvas.handle(line[i - 1]), canvas.handle(line[i]), ImGui::GetColorU32(palette::accent),
                     lines(0.15F));
    }
}

void drawGradient(const Canvas& canvas, const Gradient& stops) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    // A chequerboard shows the alpha.
    constexpr int rows = 3;
    const float side = (canvas.max.y - canvas.min.y) / rows;
    list.AddRectFilled(canvas.min, canvas.max, IM_COL32(44, 44, 44, 255));
    const int columns = static_cast<int>(std::ceil((canvas.max.x - canvas.min.x) / side));
    for (int cell = 0; cell < rows * columns; cell += 2) {
        const std::div_t place = std::div(cell, rows);
        const ImVec2 corner(canvas.min.x + side * static_cast<float>(place.quot),
                            canvas.min.y + side * static_cast<float>(place.rem));
        list.AddRectFilled(corner, {std::min(corner.x + side, canvas.max.x), corner.y + side},
                           IM_COL32(84, 84, 84, 255));
    }
    const Gradient line = fromEndToEnd(stops);
    for (std::size_t i = 1; i < line.size(); ++i) {
        const ImU32 left = packed(line[i - 1].value);
        const ImU32 right = packed(line[i].value);
        list.AddRectFilledMultiColor({canvas.screenX(line[i - 1].at), canvas.min.y},
                                     {canvas.screenX(line[i].at), canvas.max.y}, left, right, right, left);
    }
}

void drawHandles(const Canvas& canvas, const Gradient& stops, std::size_t selected) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (std::size_t i = 0; i < stops.size(); ++i) {
        const ImVec2 centre = canvas.handle(stops[i]);
        const float radius = lines(canvas.isCurve ? 0.3F : 0.42F);
        list.AddCircleFilled(centre, radius + lines(0.15F),
                             i == selected ? IM_COL32_WHITE : IM_COL32(90, 104, 120, 255));
        list.AddCircleFilled(
            centre, radius,
            canvas.isCurve ? ImGui::GetColorU32(palette::accent) : packed({glm::vec3(stops[i].value), 1}));
    }
}

void fieldLabel(const Property& part) {
    ImGui::AlignTextToFramePadding();
    ImGui::TextDisabled("%s", std::string(part.key()).c_str());
    tooltip(std::string(part.help()));
    ImGui::SameLine();
}

/// A stop takes an easing or tangents, so choosing one gives up the other. A colour takes no tangents.
void interpolationFields(const Property& stop, bool isCurve) {
    const auto room = [] { return std::min(ImGui::GetContentRegionAvail().x, lines(14)); };
    const Property easing = stop.child("easing");
    const Property tangents = stop.child("tangents");
    fieldLabel(easing);
    if (choiceField(easing, room()) && tangents.size() > 0) tangents.erase(0);
    if (!isCurve) return;
    fieldLabel(tangents);
    if (bool given = tangents.size() > 0; ImGui::Checkbox("##tangents", &given)) {
        given ? static_cast<void>(tangents.append()) : tangents.erase(0);
        easing.choose(static_cast<std::size_t>(Easing::Linear));
    }
    if (tangents.size() == 0) return;
    ImGui::SameLine();
    vectorField(tangents[0], room());
}

void stopFields(const Property& stop, float width) {
    const float labels = ImGui::CalcTextSize("atvalue").x + 2 * ImGui::GetStyle().ItemSpacing.x;
    for (const char* key : {"at", "value"}) {
        const Property part = stop.child(key);
        if (part.key() != "at") ImGui::SameLine();
        fieldLabel(part);
        ImGui::PushID(key);
        (part.kind() == Property::Kind::Rgba ? colorField : numberField)(
            part, std::min(itemWidth(width - labels, 2), lines(10)));
        ImGui::PopID();
    }
}

}  // namespace

void stopEditor(const Property& list) {
    const bool isCurve = list[0].child("value").kind() == Property::Kind::Number;
    ImGuiStorage& state = *ImGui::GetStateStorage();
    const ImGuiID selection = ImGui::GetID("selected");
    Gradient stops = readStops(list);
    std::size_t selected = std::min(static_cast<std::size_t>(state.GetInt(selection)), stops.size() - 1);

    const float width = std::max(ImGui::GetContentRegionAvail().x, lines(4));
    ImGui::InvisibleButton("canvas", {width, lines(isCurve ? 6 : 2.6F)});
    const Canvas canvas = canvasFor(stops, isCurve);
    selected = followMouse(canvas, list, stops, selected);
    (isCurve ? drawCurve : drawGradient)(canvas, stops);
    drawHandles(canvas, stops, selected);
    writeStops(list, stops);

    stopFields(list[selected], width);
    interpolationFields(list[selected], isCurve);
    stops = readStops(list);
    selected = moveStop(stops, selected, stops[selected].at);
    writeStops(list, stops);
    state.SetInt(selection, static_cast<int>(selected));
}

}  // namespace spindrift::samples
