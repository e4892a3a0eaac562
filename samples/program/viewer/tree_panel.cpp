#include "program/viewer/tree_panel.hpp"

#include "program/editor/emitters.hpp"
#include "program/editor/properties.hpp"
#include "program/text.hpp"
#include "program/viewer/emitter_commands.hpp"
#include "program/viewer/fonts.hpp"
#include "program/viewer/icons.hpp"
#include "program/viewer/landmarks.hpp"
#include "program/viewer/overlay.hpp"
#include "program/viewer/widgets.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

namespace spindrift::samples {
namespace {

constexpr float treeRowLines = 22.0F / 13;  // This is a whole number of pixels at the usual scales.
constexpr float switchLines = 1.5F;
constexpr const char* emitterPayload = "emitter";

/// These are the right edges of a row's columns, which are laid out from the right.
struct TreeColumns {
    float cost;
    float particles;
    float name;

    explicit TreeColumns(float right)
        : cost(right - lines(2 * switchLines + 0.5F)), particles(cost - lines(3.2F)), name(particles - lines(3.6F)) {}
};

/// Draws grey text that ends at `right`, in the middle of a row.
void figureAt(const char* name, float right, float top, const std::string& text) {
    const ImVec2 size = ImGui::CalcTextSize(text.c_str());
    const ImVec2 corner(right - size.x, top + (lines(treeRowLines) - size.y) / 2);
    ImGui::GetWindowDrawList()->AddText(corner, ImGui::GetColorU32(ImGuiCol_TextDisabled), text.c_str());
    landmarkAt(name, corner, {right, corner.y + size.y}, text);
}

std::string briefCount(std::size_t count) {
    constexpr std::size_t mostInFull = 99'999;
    return count > mostInFull ? formatCount(count / 1000) + "k" : formatCount(count);
}

void toggleMember(std::set<std::string>& names, const std::string& name) {
    if (names.erase(name) == 0) names.insert(name);
}

void visibilitySwitch(const char* letter, const char* help, const ImVec4& color, std::set<std::string>& names,
                      const std::string& name) {
    const bool on = names.contains(name);
    ImGui::PushStyleColor(ImGuiCol_Button, on ? color : ImVec4());
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, on ? color : ImGui::GetStyleColorVec4(ImGuiCol_ButtonHovered));
    ImGui::PushStyleColor(ImGuiCol_Text, ImGui::GetStyleColorVec4(on ? ImGuiCol_FrameBg : ImGuiCol_TextDisabled));
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, 0});
    if (ImGui::Button(letter, {lines(switchLines) - 1, lines(treeRowLines) - 2})) toggleMember(names, name);
    ImGui::PopStyleVar();
    ImGui::PopStyleColor(3);
    landmark(letter);
    tooltip(help);
}

/// Makes the last item a place where a dragged emitter can be dropped, to get this parent.
void acceptEmitter(Viewer& viewer, std::optional<std::size_t> parent) {
    const ImGuiPayload* const held = ImGui::GetDragDropPayload();
    if (held == nullptr || !held->IsDataType(emitterPayload)) return;
    std::size_t child = 0;
    std::memcpy(&child, held->Data, sizeof child);
    Effect effect = viewer.document.effect();
    if (child >= effect.emitters.size() || (parent && descendsFrom(effect, *parent, child))) return;
    if (!ImGui::BeginDragDropTarget()) return;
    if (ImGui::AcceptDragDropPayload(emitterPayload) != nullptr) {
        setParent(effect, child, parent);
        viewer.document.edit(std::move(effect));
        selectEmitter(viewer, child);
    }
    ImGui::EndDragDropTarget();
}

/// Shows the part of a row that selects, drags and opens the menu.
void rowBackground(Viewer& viewer, std::size_t index, const std::string& name) {
    const bool isSelected = index == viewer.editor.selected;
    ImGui::Selectable("##row", isSelected, ImGuiSelectableFlags_AllowItemOverlap, {0, lines(treeRowLines)});
    landmark("", isSelected ? "selected" : "");
    if (isSelected && viewer.editor.revealSelected) scrollToItem();
    if (ImGui::IsItemActivated() || ImGui::IsItemClicked(ImGuiMouseButton_Right)) selectEmitter(viewer, index);
    if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) viewer.editor.wantsMenu = true;
    if (ImGui::BeginDragDropSource()) {
        ImGui::SetDragDropPayload(emitterPayload, &index, sizeof index);
        ImGui::Text("Drop %s on its new parent, or below the list", name.c_str());
        ImGui::EndDragDropSource();
    }
    acceptEmitter(viewer, index);
}

void rowName(const Viewer& viewer, std::size_t index, bool isShown, ImVec2 corner, float right) {
    const Effect& effect = viewer.document.effect();
    const std::string name = displayName(effect, index);
    const bool isFaulty = hasErrorAt(viewer.document.errors(), "emitters[" + std::to_string(index) + "]");
    const ImU32 color =
        isFaulty
            ? ImGui::GetColorU32(palette::warning)
            : ImGui::GetColorU32(isShown && effect.emitters[index].enabled ? ImGuiCol_Text : ImGuiCol_TextDisabled);
    const ImVec2 end(right, corner.y + lines(treeRowLines));
    clippedText(name, corner, end, color);
    landmarkAt("name", corner, end);
}

void treeRow(Viewer& viewer, const TreeRow& row, bool isShown) {
    Editor& editor = viewer.editor;
    const std::string name = displayName(viewer.document.effect(), row.emitter);
    const LandmarkScope scope("tree/" + name);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float right = corner.x + ImGui::GetContentRegionAvail().x;
    const TreeColumns columns(right);
    const float indent = corner.x + lines(0.9F) * static_cast<float>(row.depth);
    const float arrow = lines(1.3F);

    rowBackground(viewer, row.emitter, name);
    if (row.hasChildren) {
        ImGui::SetCursorScreenPos({indent, corner.y});
        if (ImGui::InvisibleButton("fold", {arrow, lines(treeRowLines)})) {
            toggleMember(editor.folded, name);
            if (descendsFrom(viewer.document.effect(), editor.selected, row.emitter)) editor.selected = row.emitter;
        }
        landmark("fold");
        drawIcon(editor.folded.contains(name) ? Icon::Folded : Icon::Unfolded, ImGuiCol_TextDisabled);
    }
    rowName(viewer, row.emitter, isShown, {indent + arrow, corner.y}, columns.name);
    const std::optional<std::size_t> particles = editor.profiler.particles(row.emitter);
    const std::optional<double> cost = editor.profiler.milliseconds(row.emitter);
    figureAt("particles", columns.particles, corner.y, particles ? briefCount(*particles) : "-");
    figureAt("cost", columns.cost, corner.y, cost ? formatted(*cost < 10 ? "%.2f" : "%.0f", *cost) : "-");
    ImGui::SetCursorScreenPos({right - lines(2 * switchLines), corner.y + 1});
    visibilitySwitch("M", "Mute: do not draw it. This is not saved.", palette::warning, editor.visibility.muted, name);
    ImGui::SameLine(0, 1);
    visibilitySwitch("S", "Solo: draw only the soloed emitters. This is not saved.", palette::accent,
                     editor.visibility.soloed, name);
    ImGui::SetCursorScreenPos({corner.x, corner.y + lines(treeRowLines)});
}

void treeHeader() {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float width = ImGui::GetContentRegionAvail().x;
    const TreeColumns columns(corner.x + width);
    ImGui::Dummy({width, lines(treeRowLines)});
    tooltip(
        "Alive counts the living particles now. The milliseconds are those of an update and a draw of the emitter "
        "alone, in this view, at a moment when it is busy.");
    ImGui::PushFont(fontOf(Typeface::Strong));
    clippedText("Emitters", corner, {columns.name, corner.y + lines(treeRowLines)}, ImGui::GetColorU32(ImGuiCol_Text));
    ImGui::PopFont();
    figureAt("Alive", columns.particles, corner.y, "Alive");
    figureAt("ms", columns.cost, corner.y, "ms");
}

void addButtons(Viewer& viewer) {
    const float half = itemWidth(ImGui::GetContentRegionAvail().x, 2);
    const bool hasRoom = hasRoomForEmitter(viewer);
    if (toolButton("Add emitter", half, "", hasRoom)) addRootEmitter(viewer);
    ImGui::SameLine();
    if (toolButton("Add sub-emitter", half, "Its particles are born at those of the selected emitter", hasRoom)) {
        ImGui::OpenPopup("triggers");
    }
    if (ImGui::BeginPopup("triggers")) {
        subEmitterMenuItems(viewer);
        ImGui::EndPopup();
    }
}

}  // namespace

void showTree(Viewer& viewer, float height) {
    const float bottom = ImGui::GetCursorPosY() + height;
    treeHeader();
    ImGui::BeginChild("tree",
                      {0, std::max(bottom - ImGui::GetCursorPosY() - ImGui::GetFrameHeightWithSpacing(), 1.0F)});
    const std::vector<bool> shown = shownEmitters(viewer.document.effect(), viewer.editor.visibility);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    for (const TreeRow& row : unfoldedRows(viewer.document.effect(), viewer.editor.folded)) {
        ImGui::PushID(static_cast<int>(row.emitter));
        treeRow(viewer, row, shown[row.emitter]);
        ImGui::PopID();
    }
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, std::max(ImGui::GetContentRegionAvail().y, lines(1))});
    landmark("tree");
    acceptEmitter(viewer, {});
    ImGui::PopStyleVar();
    ImGui::EndChild();

    // The menu comes after the rows, because it may change how many there are.
    if (std::exchange(viewer.editor.wantsMenu, false)) ImGui::OpenPopup("emitter");
    if (ImGui::BeginPopup("emitter")) {
        emitterMenuItems(viewer);
        ImGui::EndPopup();
    }
    addButtons(viewer);
}

}  // namespace spindrift::samples
