#include "program/viewer/editor_panels.hpp"

#include "program/editor/emitters.hpp"
#include "program/text.hpp"
#include "program/viewer/file_commands.hpp"
#include "program/viewer/inspector.hpp"
#include "program/viewer/overlay.hpp"
#include "program/viewer/scrubber.hpp"
#include "program/viewer/widgets.hpp"

#include <spindrift/limits.hpp>

#include <algorithm>
#include <utility>

namespace spindrift::samples {
namespace {

constexpr float documentPanelLines = 18;
constexpr float inspectorLines = 32;

void fileButtons(Viewer& viewer) {
    Document& document = viewer.document;
    const float third = itemWidth(ImGui::GetContentRegionAvail().x, 3);
    if (toolButton("Open", third, "Ctrl+O, or drop a file on the window")) chooseEffect(viewer);
    ImGui::SameLine();
    if (toolButton("Save", third, "Ctrl+S")) save(viewer);
    ImGui::SameLine();
    if (toolButton("Save as", third, "Ctrl+Shift+S")) saveAs(viewer);
    if (toolButton("Undo", third, "Ctrl+Z", document.canUndo())) document.undo();
    ImGui::SameLine();
    if (toolButton("Redo", third, "Ctrl+Y", document.canRedo())) document.redo();
    ImGui::SameLine();
    if (toolButton("Revert", third, "Go back to what is saved", document.modified())) document.revert();
}

void fileState(const Document& document) {
    ImGui::TextColored(palette::accent, "%s", fileNameOf(document.name()).c_str());
    tooltip(document.name());
    const OpenedEffect& stored = document.stored();
    if (document.modified()) {
        warning("Not saved");
    } else {
        note(document.hasOwnFile() ? "Saved" : stored.imported ? "Imported" : "Built in");
    }
    if (stored.warnings.empty()) return;
    ImGui::SameLine();
    warning("(with warnings)");
    tooltip(toString(stored.warnings));
}

void emitterList(Editor& editor, const Effect& effect) {
    constexpr std::size_t maxRows = 12;
    const auto rows = static_cast<float>(std::clamp<std::size_t>(effect.emitters.size(), 3, maxRows));
    if (!ImGui::BeginListBox("##emitters", {-1, rows * ImGui::GetTextLineHeightWithSpacing() + lines(0.3F)})) return;
    for (std::size_t i = 0; i < effect.emitters.size(); ++i) {
        const Emitter& emitter = effect.emitters[i];
        const bool selected = i == editor.selected;
        ImGui::PushID(static_cast<int>(i));
        if (ImGui::Selectable("##emitter", selected)) editor.selected = i;
        ImGui::PopID();
        ImGui::SameLine();
        const std::string name = emitter.name.empty() ? "[" + std::to_string(i) + "]" : emitter.name;
        ImGui::TextColored(ImGui::GetStyleColorVec4(editor.solo && !selected ? ImGuiCol_TextDisabled : ImGuiCol_Text),
                           "%s", name.c_str());
        if (!emitter.spawn.from) continue;
        ImGui::SameLine();
        ImGui::TextDisabled("from %s", emitter.spawn.from->emitter.c_str());
    }
    ImGui::EndListBox();
}

void emitterButtons(Viewer& viewer, Effect& effect) {
    std::vector<Emitter>& emitters = effect.emitters;
    std::size_t& selected = viewer.editor.selected;
    const float third = itemWidth(ImGui::GetContentRegionAvail().x, 3);
    const bool hasRoom = emitters.size() < limits::emitters;
    if (toolButton("Add", third, "A new emitter", hasRoom)) {
        selected = emitters.size();
        addEmitter(effect, viewer.scene.camera().stageSize(viewer.scene.options().surface).y);
    }
    ImGui::SameLine();
    if (toolButton("Copy", third, "Duplicate this emitter", hasRoom)) duplicateEmitter(effect, selected++);
    ImGui::SameLine();
    if (toolButton("Remove", third, "This emitter and its sub-emitters", emitters.size() > 1)) {
        Effect rest = effect;
        removeEmitter(rest, selected);
        if (rest.emitters.empty()) {
            viewer.problem = "Every other emitter descends from this one, and an effect needs at least one.";
        } else {
            effect = std::move(rest);
        }
        selected = std::min(selected, emitters.size() - 1);
    }
    const std::size_t from = selected;
    if (toolButton("Up", third, "Draw it earlier", selected > 0)) --selected;
    ImGui::SameLine();
    if (toolButton("Down", third, "Draw it later", selected + 1 < emitters.size())) ++selected;
    if (selected != from) std::swap(emitters[from], emitters[selected]);
    ImGui::SameLine();
    ImGui::Checkbox("Solo", &viewer.editor.solo);
    tooltip("Draw only the selected emitter. This is not saved.");
}

void timelinePanel(Viewer& viewer) {
    const float width = std::max(gapBetweenEditorPanels().y - lines(1), lines(documentPanelLines));
    beginPanelAt("Timeline", {lines(1), ImGui::GetIO().DisplaySize.y - lines(1)}, {width, 0}, {0, 1});
    scrubber(viewer);
    transportButtons(viewer);
    const Meter::Reading& reading = viewer.meter.reading();
    ImGui::SameLine(0, lines(2));
    ImGui::TextDisabled("%s alive, %.1f ms, %s", reading.live ? formatCount(*reading.live).c_str() : "-",
                        reading.updateMs + reading.drawMs, modeName(viewer.scene.options().mode));
    ImGui::End();
}

}  // namespace

ImVec2 gapBetweenEditorPanels() {
    return {lines(documentPanelLines + 2), ImGui::GetIO().DisplaySize.x - lines(inspectorLines + 2)};
}

void showEditorPanels(Viewer& viewer) {
    Document& document = viewer.document;
    beginPanel("Document", {0, 0}, documentPanelLines);
    fileState(document);
    fileButtons(viewer);
    ImGui::Separator();

    // The controls change a copy, and whatever differs afterwards is the edit.
    Effect effect = document.effect();
    viewer.editor.selected = std::min(viewer.editor.selected, effect.emitters.size() - 1);
    ImGui::TextDisabled("Emitters");
    emitterList(viewer.editor, effect);
    emitterButtons(viewer, effect);
    ImGui::End();

    const ImVec2 size = ImGui::GetIO().DisplaySize;
    beginPanelAt("Inspector", {size.x - lines(1), lines(1)}, {lines(inspectorLines), size.y - lines(2)}, {1, 0});
    ImGui::PushID(document.name().c_str());
    inspect(effect, viewer.editor.selected, document.errors());
    ImGui::PopID();
    ImGui::End();

    document.edit(std::move(effect));
    if (!ImGui::IsAnyItemActive() && !ImGui::GetIO().WantTextInput) document.finishStep();
    timelinePanel(viewer);
}

}  // namespace spindrift::samples
