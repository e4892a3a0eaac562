#include "program/viewer/emitter_commands.hpp"

#include "program/editor/emitters.hpp"
#include "program/viewer/widgets.hpp"

#include <spindrift/limits.hpp>

#include <algorithm>
#include <utility>

namespace spindrift::samples {
namespace {

/// The change is given a copy of the effect and the selected emitter's index, and returns the one to select next.
template <class Change>
void changeEmitters(Viewer& viewer, Change change) {
    Document& document = viewer.document;
    if (!document.isReadable()) return;
    Effect effect = document.effect();
    const std::size_t next = change(effect, viewer.editor.selected);
    document.finishStep();
    document.edit(std::move(effect));
    document.finishStep();
    selectEmitter(viewer, next);
}

void selectAtOffset(Viewer& viewer, std::ptrdiff_t offset) {
    const std::vector<TreeRow> rows = unfoldedRows(viewer.document.effect(), viewer.editor.folded);
    const auto isSelected = [&](const TreeRow& row) { return row.emitter == viewer.editor.selected; };
    const std::ptrdiff_t row = std::find_if(rows.begin(), rows.end(), isSelected) - rows.begin();
    selectEmitter(viewer, rows[std::clamp<std::ptrdiff_t>(row + offset, 0, std::ssize(rows) - 1)].emitter);
}

}  // namespace

float unitOf(const Viewer& viewer) {
    return workingUnit(viewer.scene.camera().seenHeight(viewer.scene.options().surface));
}

void selectEmitter(Viewer& viewer, std::size_t index) {
    const Effect& effect = viewer.document.effect();
    Editor& editor = viewer.editor;
    if (std::exchange(editor.selected, index) != index) editor.gizmo.clear();
    editor.revealSelected = true;
    for (std::size_t i = 0; i < effect.emitters.size(); ++i) {
        if (i != index && descendsFrom(effect, index, i)) editor.folded.erase(displayName(effect, i));
    }
}

void selectNextEmitter(Viewer& viewer) {
    selectAtOffset(viewer, 1);
}

void selectPreviousEmitter(Viewer& viewer) {
    selectAtOffset(viewer, -1);
}

bool hasRoomForEmitter(const Viewer& viewer) {
    return viewer.document.effect().emitters.size() < limits::emitters;
}

void addRootEmitter(Viewer& viewer) {
    if (!hasRoomForEmitter(viewer)) return;
    changeEmitters(viewer, [&](Effect& effect, std::size_t /*selected*/) {
        addEmitter(effect, unitOf(viewer));
        return effect.emitters.size() - 1;
    });
}

void addChildEmitter(Viewer& viewer, Trigger on) {
    if (!hasRoomForEmitter(viewer)) return;
    changeEmitters(viewer, [&](Effect& effect, std::size_t selected) {
        addSubEmitter(effect, selected, on, unitOf(viewer));
        return effect.emitters.size() - 1;
    });
}

void duplicateSelected(Viewer& viewer) {
    if (!hasRoomForEmitter(viewer)) return;
    changeEmitters(viewer, [](Effect& effect, std::size_t selected) {
        duplicateEmitter(effect, selected);
        return selected + 1;
    });
}

void removeSelected(Viewer& viewer) {
    changeEmitters(viewer, [&](Effect& effect, std::size_t selected) {
        Effect rest = effect;
        removeEmitter(rest, selected);
        if (rest.emitters.empty()) {
            viewer.problem = "That would leave no emitter, and an effect needs at least one.";
        } else {
            effect = std::move(rest);
        }
        return std::min(selected, effect.emitters.size() - 1);
    });
}

void drawSelectedEarlier(Viewer& viewer) {
    changeEmitters(viewer, [](Effect& effect, std::size_t selected) { return moveInOrder(effect, selected, false); });
}

void drawSelectedLater(Viewer& viewer) {
    changeEmitters(viewer, [](Effect& effect, std::size_t selected) { return moveInOrder(effect, selected, true); });
}

void subEmitterMenuItems(Viewer& viewer) {
    const Emitter& parent = viewer.document.effect().emitters[viewer.editor.selected];
    const bool collides = !parent.motion.colliders.empty();
    const bool dies = !std::holds_alternative<Forever>(parent.birth.lifetime) || parent.birth.maxLifetime || collides;
    if (menuItem("At death", "", dies)) addChildEmitter(viewer, Trigger::Death);
    if (menuItem("Along life")) addChildEmitter(viewer, Trigger::Life);
    if (menuItem("At birth")) addChildEmitter(viewer, Trigger::Birth);
    if (menuItem("On collision", "", collides)) addChildEmitter(viewer, Trigger::Collision);
}

void emitterMenuItems(Viewer& viewer) {
    const bool hasRoom = hasRoomForEmitter(viewer);
    if (menuItem("Add emitter", "", hasRoom)) addRootEmitter(viewer);
    if (beginMenu("Add sub-emitter", hasRoom)) {
        subEmitterMenuItems(viewer);
        ImGui::EndMenu();
    }
    if (menuItem("Duplicate", "Ctrl+D", hasRoom)) duplicateSelected(viewer);
    const std::size_t count = viewer.document.effect().emitters.size();
    ImGui::Separator();
    if (menuItem("Draw earlier", "Ctrl+Up", viewer.editor.selected > 0)) drawSelectedEarlier(viewer);
    if (menuItem("Draw later", "Ctrl+Down", viewer.editor.selected + 1 < count)) drawSelectedLater(viewer);
    ImGui::Separator();
    if (menuItem("Remove", "Delete", count > 1)) removeSelected(viewer);
}

}  // namespace spindrift::samples
