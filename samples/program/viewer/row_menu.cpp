#include "program/viewer/row_menu.hpp"

#include "program/editor/parameters.hpp"
#include "program/editor/properties.hpp"
#include "program/viewer/landmarks.hpp"
#include "program/viewer/widgets.hpp"

#include <imgui_stdlib.h>
#include <spindrift/limits.hpp>

#include <set>

namespace spindrift::samples {
namespace {

void bindingMenu(const RowLocation& location) {
    Inspection& inspection = location.inspection;
    Emitter& emitter = inspection.effect.emitters[inspection.viewer.editor.selected];
    const std::string key = location.keyInEmitter();
    const std::optional<std::string> suggested = key.empty() ? std::nullopt : suggestParameter(emitter, key);
    if (!beginMenu("Bind to parameter", suggested && emitter.bind.size() < limits::bindings)) return;
    std::set<std::string> names{*suggested};
    for (const ParameterControl& control : parameterControls(inspection.effect)) names.insert(control.name);
    for (const std::string& name : names) {
        if (menuItem(name.c_str())) bindKey(emitter, key, name);
    }
    std::string typed;
    ImGui::SetNextItemWidth(lines(10));
    const bool isEntered =
        ImGui::InputTextWithHint("##name", "Another name", &typed, ImGuiInputTextFlags_EnterReturnsTrue);
    landmark("Another name");
    if (isEntered && !typed.empty()) {
        bindKey(emitter, key, typed);
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndMenu();
}

}  // namespace

RowLocation RowLocation::child(const Property& parent, std::size_t index) const {
    RowLocation next{inspection, childPath(parent, path, index), indices};
    next.indices.push_back(index);
    return next;
}

bool RowLocation::hasErrors() const {
    return hasErrorAt(inspection.viewer.document.errors(), path);
}

std::string RowLocation::keyInEmitter() const {
    const std::string emitter = "emitters[" + std::to_string(inspection.viewer.editor.selected) + "].";
    return path.starts_with(emitter) ? path.substr(emitter.size()) : "";
}

void rowMenu(const Property& property, const RowLocation& location) {
    if (!ImGui::BeginPopupContextItem()) return;
    Inspection& inspection = location.inspection;
    std::optional<Clipping>& clipboard = inspection.viewer.editor.workspace.clipboard;
    if (menuItem("Copy")) clipboard = copyProperty(property);
    if (menuItem("Paste", "", clipboard && clipboard->type == typeOf(property))) {
        inspection.isVerbatim = pasteProperty(*clipboard, property);
    }
    if (menuItem("Reset")) {
        resetProperty(inspection.effect, location.indices);
        inspection.isVerbatim = true;
    }
    ImGui::Separator();
    bindingMenu(location);
    ImGui::EndPopup();
}

}  // namespace spindrift::samples
