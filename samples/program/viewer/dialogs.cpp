#include "program/viewer/dialogs.hpp"

#include "program/viewer/fonts.hpp"
#include "program/viewer/overlay.hpp"
#include "program/viewer/widgets.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <utility>

namespace spindrift::samples {
namespace {

constexpr float dialogButtonLines = 7.5F;
constexpr float questionLines = 32;

bool isEnter(const KeyPress& press) {
    return press.key == GLFW_KEY_ENTER || press.key == GLFW_KEY_KP_ENTER;
}

void giveAnswer(Viewer& viewer, const Question::Answer& answer) {
    cancelDialog(viewer);
    answer.action(viewer);
}

void cancelQuestion(Viewer& viewer, const Question& question) {
    cancelDialog(viewer);
    if (question.onCancel) question.onCancel(viewer);
}

void showQuestion(Viewer& viewer, const Question& question) {
    requireGlyphs(question.text);
    ImGui::TextWrapped("%s", question.text.c_str());
    ImGui::Spacing();
    for (const Question::Answer& answer : question.answers) {
        const bool isFirst = &answer == &question.answers.front();
        if (!isFirst) ImGui::SameLine();
        const std::string keys = answer.key + std::string(isFirst ? " or Enter" : "");
        if (dialogButton(answer.label.c_str(), keys.c_str())) giveAnswer(viewer, answer);
    }
    ImGui::SameLine();
    if (dialogButton("Cancel", "Esc")) cancelQuestion(viewer, question);
}

void answerByKey(Viewer& viewer, const Question& question, const KeyPress& press) {
    if (press.key == GLFW_KEY_ESCAPE) return cancelQuestion(viewer, question);
    for (const Question::Answer& answer : question.answers) {
        if (isEnter(press) || press.key == answer.key) return giveAnswer(viewer, answer);
    }
}

}  // namespace

void openDialog(Viewer& viewer, Dialog dialog) {
    viewer.files.dialog = std::make_shared<Dialog>(std::move(dialog));
}

void ask(Viewer& viewer, const Question& question) {
    openDialog(viewer, {question.title, questionLines, [question](Viewer& asked) { showQuestion(asked, question); },
                        [question](Viewer& asked, const KeyPress& press) { answerByKey(asked, question, press); }});
}

void cancelDialog(Viewer& viewer) {
    viewer.files.dialog.reset();
}

void showDialog(Viewer& viewer) {
    const char* const name = "Dialog";
    const std::shared_ptr<Dialog>& dialog = viewer.files.drawnDialog = viewer.files.dialog;
    if (dialog && !ImGui::IsPopupOpen(name)) ImGui::OpenPopup(name);
    const ImVec2 size = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({size.x / 2, size.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({std::min(lines(dialog ? dialog->widthLines : questionLines), size.x), 0});
    if (!ImGui::BeginPopupModal(name, nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove)) return;
    if (dialog) {
        heading(dialog->title.c_str(), palette::accent);
        // Otherwise a field that is being typed in would carry its text to the next dialog.
        ImGui::PushID(dialog.get());
        dialog->contents(viewer);
        ImGui::PopID();
    } else {
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

void handleDialogKey(Viewer& viewer, const KeyPress& press) {
    // The copy keeps the dialog alive while a key closes it.
    const std::shared_ptr<Dialog> dialog = viewer.files.dialog;
    dialog->isEntered = dialog->isEntered || isEnter(press);
    if (dialog->onKey) return dialog->onKey(viewer, press);
    if (press.key == GLFW_KEY_ESCAPE) cancelDialog(viewer);
}

bool defaultButton(Viewer& viewer, const char* text, bool enabled) {
    const bool isEntered = !Overlay::hasQueuedInput() && std::exchange(viewer.files.drawnDialog->isEntered, false);
    return toolButton(text, lines(dialogButtonLines), "Enter", enabled) || (isEntered && enabled);
}

void cancelButton(Viewer& viewer) {
    ImGui::SameLine();
    if (dialogButton("Cancel", "Esc")) cancelDialog(viewer);
}

bool dialogButton(const char* text, const char* help) {
    return toolButton(text, lines(dialogButtonLines), help);
}

float dialogListHeight(float wantedLines) {
    // This leaves room for a title, a field, a message and a row of buttons.
    constexpr float otherLines = 11;
    constexpr float leastLines = 3;
    return std::clamp(ImGui::GetIO().DisplaySize.y - lines(otherLines), lines(leastLines), lines(wantedLines));
}

}  // namespace spindrift::samples
