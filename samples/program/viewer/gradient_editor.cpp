#include "program/viewer/gradient_editor.hpp"

#include "program/editor/colors.hpp"
#include "program/editor/stops.hpp"
#include "program/viewer/color_field.hpp"
#include "program/viewer/field_widgets.hpp"
#include "program/viewer/landmarks.hpp"
#include "program/viewer/widgets.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace spindrift::samples {
namespace {

constexpr float markerLines = 1.1F;

/// The coloured bar, which lies between the two rows of markers.
struct GradientBar {
    ImVec2 min;
    ImVec2 max;

    float screenX(float at) const { return min.x + at * (max.x - min.x); }
    float atMouse() const { return (ImGui::GetMousePos().x - min.x) / (max.x - min.x); }
};

struct StopSelection {
    bool isAlpha = false;
    std::size_t index = 0;

    Gradient& trackIn(GradientTracks& tracks) const { return isAlpha ? tracks.alphas : tracks.colors; }
};

std::optional<std::size_t> markerUnderMouse(const GradientBar& bar, const Gradient& track) {
    std::optional<std::size_t> nearest;
    float least = lines(0.6F);
    for (std::size_t i = 0; i < track.size(); ++i) {
        const float distance = std::abs(bar.screenX(track[i].at) - ImGui::GetMousePos().x);
        if (distance >= least) continue;
        least = distance;
        nearest = i;
    }
    return nearest;
}

/// Adds, moves or removes a stop as the mouse says. The upper half of the last item holds the alphas.
void followMouseOnBar(const GradientBar& bar, GradientTracks& tracks, StopSelection& selected) {
    const bool isRemoving = ImGui::IsItemClicked(ImGuiMouseButton_Right);
    if (ImGui::IsItemActivated() || isRemoving) selected.isAlpha = ImGui::GetMousePos().y < (bar.min.y + bar.max.y) / 2;
    Gradient& track = selected.trackIn(tracks);
    const std::optional<std::size_t> under = markerUnderMouse(bar, track);
    if (isRemoving && under && track.size() > 1) track.erase(track.begin() + static_cast<std::ptrdiff_t>(*under));
    if (ImGui::IsItemActivated()) selected.index = under ? *under : insertStop(track, toHundredths(bar.atMouse()));
    selected.index = std::min(selected.index, track.size() - 1);
    if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, lines(0.2F))) {
        selected.index = moveStop(track, selected.index, toHundredths(bar.atMouse()));
    }
}

/// A colour that is brighter than white keeps its hue.
ImU32 packed(const Color& color) {
    const glm::vec3 hue = glm::vec3(color) / intensityOf(color);
    return ImGui::ColorConvertFloat4ToU32({hue.r, hue.g, hue.b, color.a});
}

void drawBar(const GradientBar& bar, const Gradient& stops) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    // A chequerboard shows the alpha.
    constexpr int rows = 3;
    const float side = (bar.max.y - bar.min.y) / rows;
    list.AddRectFilled(bar.min, bar.max, IM_COL32(44, 44, 44, 255));
    const int columns = static_cast<int>(std::ceil((bar.max.x - bar.min.x) / side));
    for (int cell = 0; cell < rows * columns; cell += 2) {
        const std::div_t place = std::div(cell, rows);
        const ImVec2 corner(bar.min.x + side * static_cast<float>(place.quot),
                            bar.min.y + side * static_cast<float>(place.rem));
        list.AddRectFilled(corner, {std::min(corner.x + side, bar.max.x), corner.y + side}, IM_COL32(84, 84, 84, 255));
    }
    const Gradient line = straightPieces(stops);
    for (std::size_t i = 1; i < line.size(); ++i) {
        const ImU32 left = packed(line[i - 1].value);
        const ImU32 right = packed(line[i].value);
        list.AddRectFilledMultiColor({bar.screenX(line[i - 1].at), bar.min.y}, {bar.screenX(line[i].at), bar.max.y},
                                     left, right, right, left);
    }
}

/// An alpha's marker is a grey, from black for clear to white for opaque.
void drawMarkers(const GradientBar& bar, const Gradient& track, bool isAlpha, const StopSelection& selected) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float edge = isAlpha ? bar.min.y : bar.max.y;
    const float away = lines(isAlpha ? -markerLines : markerLines);
    const float half = lines(0.4F);
    for (std::size_t i = 0; i < track.size(); ++i) {
        const float x = std::round(bar.screenX(track[i].at));
        const bool isSelected = selected.isAlpha == isAlpha && selected.index == i;
        const ImU32 rim = ImGui::GetColorU32(isSelected ? ImGuiCol_CheckMark : ImGuiCol_TextDisabled);
        const ImVec2 min(x - half, std::min(edge + 0.3F * away, edge + away));
        const ImVec2 max(x + half, std::max(edge + 0.3F * away, edge + away));
        const float border = lines(isSelected ? 0.15F : 0.08F);
        list.AddTriangleFilled({x, edge}, {x + half, edge + 0.3F * away}, {x - half, edge + 0.3F * away}, rim);
        list.AddRectFilled(min, max, rim);
        list.AddRectFilled({min.x + border, min.y + border}, {max.x - border, max.y - border},
                           packed(isAlpha ? Color(glm::vec3(track[i].value.a), 1) : track[i].value));
        landmarkAt((isAlpha ? "alpha " : "color ") + std::to_string(i), min, max);
    }
}

void fractionField(float& fraction, float width) {
    constexpr float changePerPixel = 0.005F;
    ImGui::SetNextItemWidth(width);
    ImGui::DragFloat("##fraction", &fraction, changePerPixel, 0, 1, "%.3g", ImGuiSliderFlags_AlwaysClamp);
    landmark("");
}

/// `easings` is any stop's easing, which serves to offer the choices.
void gradientStopFields(Stop<Color>& stop, bool isAlpha, const Property& easings, float width) {
    const float half = itemWidth(width, 2);
    captioned("Position", half, [&](float room) { fractionField(stop.at, room); });
    ImGui::SameLine();
    if (isAlpha) captioned("Alpha", half, [&](float room) { fractionField(stop.value.a, room); });
    if (!isAlpha) captioned("Color", half, [&](float room) { colorButton(stop.value, room, false); });
    captioned("Easing", width, [&](float room) {
        const auto present = static_cast<std::size_t>(stop.easing);
        stop.easing = static_cast<Easing>(choiceBox(easings.choices(), present, room).value_or(present));
    });
}

}  // namespace

void gradientEditor(const Property& list, KeptGradient& kept) {
    if (const Gradient stops = readStops(list); stops != kept.stops) kept = {stops, splitGradient(stops)};
    ImGuiStorage& state = *ImGui::GetStateStorage();
    StopSelection selected{state.GetBool(ImGui::GetID("isAlpha")),
                           static_cast<std::size_t>(state.GetInt(ImGui::GetID("index")))};
    GradientTracks tracks = kept.tracks;

    const float width = std::max(ImGui::GetContentRegionAvail().x, lines(4));
    ImGui::InvisibleButton("bar", {width, lines(2 * markerLines + 2)});
    landmark("canvas");
    const glm::vec2 inset(lines(0.5F), lines(markerLines));
    const GradientBar bar{toImVec(toVec(ImGui::GetItemRectMin()) + inset),
                          toImVec(toVec(ImGui::GetItemRectMax()) - inset)};
    followMouseOnBar(bar, tracks, selected);
    drawBar(bar, kept.stops);
    drawMarkers(bar, tracks.alphas, true, selected);
    drawMarkers(bar, tracks.colors, false, selected);

    Gradient& track = selected.trackIn(tracks);
    gradientStopFields(track[selected.index], selected.isAlpha, list[0].child("easing"), width);
    selected.index = moveStop(track, selected.index, track[selected.index].at);
    state.SetBool(ImGui::GetID("isAlpha"), selected.isAlpha);
    state.SetInt(ImGui::GetID("index"), static_cast<int>(selected.index));
    if (tracks.colors == kept.tracks.colors && tracks.alphas == kept.tracks.alphas) return;
    kept = {mergeGradient(tracks), tracks};
    writeStops(list, kept.stops);
}

}  // namespace spindrift::samples
