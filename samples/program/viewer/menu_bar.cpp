#include "program/viewer/menu_bar.hpp"

#include "program/viewer/emitter_commands.hpp"
#include "program/viewer/file_commands.hpp"
#include "program/viewer/overlay.hpp"
#include "program/viewer/viewport.hpp"
#include "program/viewer/widgets.hpp"

namespace spindrift::samples {
namespace {

void fileMenuItems(Viewer& viewer) {
    if (menuItem("New", "Ctrl+N")) chooseNew(viewer);
    if (menuItem("Open", "Ctrl+O")) chooseEffect(viewer);
    ImGui::Separator();
    if (menuItem("Save", "Ctrl+S")) save(viewer);
    if (menuItem("Save as", "Ctrl+Shift+S")) saveAs(viewer);
    if (menuItem("Revert", "", viewer.document.modified())) viewer.document.revert();
    ImGui::Separator();
    if (menuItem("Export", "Ctrl+E")) chooseExport(viewer);
    ImGui::Separator();
    if (menuItem("Quit", "Esc")) quit(viewer);
}

void editMenuItems(Viewer& viewer) {
    Document& document = viewer.document;
    if (menuItem("Undo", "Ctrl+Z", document.canUndo())) document.undo();
    if (menuItem("Redo", "Ctrl+Y", document.canRedo())) document.redo();
    keepSelectionInRange(viewer);
    ImGui::Separator();
    emitterMenuItems(viewer);
}

void windowMenuItems(Viewer& viewer) {
    viewMenuItems(viewer);
    ImGui::Separator();
    if (menuItem("CPU mode", "M", true, viewer.scene.options().mode == Mode::Cpu)) switchMode(viewer);
    if (menuItem("Both modes side by side", "B")) toggleComparison(viewer);
    if (menuItem("Gallery", "E")) toggleEditor(viewer);
}

void documentState(const Document& document) {
    const OpenedEffect& stored = document.stored();
    ImGui::Dummy({lines(1.5F), 0});
    sectionTitle(fileNameOf(document.name()).c_str());
    tooltip(document.name());
    if (document.modified()) {
        ImGui::TextColored(palette::warning, "Not saved");
    } else {
        ImGui::TextDisabled("%s", document.hasOwnFile() ? "Saved" : stored.imported ? "Imported" : "Built in");
    }
    if (stored.warnings.empty()) return;
    ImGui::TextColored(palette::warning, "(with warnings)");
    tooltip(toString(stored.warnings));
}

}  // namespace

float showMenuBar(Viewer& viewer) {
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {lines(0.6F), lines(0.5F)});
    const float height = ImGui::GetFrameHeight();
    const bool isOpen = ImGui::BeginMainMenuBar();
    ImGui::PopStyleVar();
    if (!isOpen) return height;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {lines(0.8F), lines(0.55F)});
    const auto menu = [&](const char* name, void (*items)(Viewer&)) {
        if (!beginMenu(name)) return;
        items(viewer);
        ImGui::EndMenu();
    };
    menu("File", fileMenuItems);
    menu("Edit", editMenuItems);
    menu("View", windowMenuItems);
    documentState(viewer.document);
    ImGui::PopStyleVar();
    ImGui::EndMainMenuBar();
    return height;
}

}  // namespace spindrift::samples
