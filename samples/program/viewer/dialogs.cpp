#include "program/viewer/dialogs.hpp"

#include "program/viewer/overlay.hpp"
#include "program/viewer/widgets.hpp"

#include <GLFW/glfw3.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <utility>

namespace spindrift::samples {
namespace {

namespace fs = std::filesystem;

constexpr float dialogButtonLines = 9;

void giveAnswer(Viewer& viewer, std::size_t index) {
    std::exchange(viewer.question, {})->answers[index].action(viewer);
}

void acceptPrompt(Viewer& viewer) {
    const fs::path typed = pathFromUtf8(viewer.prompt->name);
    if (!typed.has_filename()) return;
    if (std::error_code unknown; fs::is_directory(typed, unknown)) return;
    const FilePrompt prompt = *std::exchange(viewer.prompt, {});
    prompt.accept(viewer, prompt.name);
}

/// Lists a folder's subfolders, each with a slash, and then its effect files.
std::vector<std::string> entriesOf(const fs::path& folder) {
    // The listing is bounded, because it runs in every frame of the prompt.
    constexpr std::size_t maxEntries = 2000;
    std::vector<std::string> folders{"../"};
    std::vector<std::string> files;
    std::error_code failure;
    fs::directory_iterator entry(folder / ".", failure);
    for (std::size_t i = 0; i < maxEntries && entry != fs::directory_iterator(); ++i, entry.increment(failure)) {
        const std::string name = toUtf8(entry->path().filename());
        if (name.starts_with('.')) continue;
        if (entry->is_directory(failure)) {
            folders.push_back(name + "/");
        } else if (name.ends_with(".json") || name.ends_with(".JSON") || isImported(entry->path())) {
            files.push_back(name);
        }
    }
    std::sort(folders.begin() + 1, folders.end());
    std::sort(files.begin(), files.end());
    folders.insert(folders.end(), files.begin(), files.end());
    return folders;
}

/// Shows the file browser, and returns whether a file was double-clicked.
bool browse(std::string& name) {
    const fs::path typed = pathFromUtf8(name);
    const fs::path folder = typed.parent_path();
    std::error_code unknown;
    note(toUtf8(fs::absolute(folder / ".", unknown).lexically_normal()));
    bool chosen = false;
    if (!ImGui::BeginListBox("##entries", {-1, lines(16)})) return chosen;
    for (const std::string& entry : entriesOf(folder)) {
        const bool isFolder = entry.ends_with('/');
        // The name is drawn apart from the label, because Dear ImGui gives ## in a label a meaning.
        ImGui::PushID(entry.c_str());
        if (ImGui::Selectable("##entry", entry == toUtf8(typed.filename()),
                              ImGuiSelectableFlags_AllowDoubleClick | ImGuiSelectableFlags_DontClosePopups)) {
            const fs::path picked = folder / pathFromUtf8(entry);
            name = toUtf8((isFolder ? picked / typed.filename() : picked).lexically_normal());
            chosen = !isFolder && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
        }
        ImGui::PopID();
        ImGui::SameLine();
        ImGui::TextColored(isFolder ? palette::accent : ImGui::GetStyleColorVec4(ImGuiCol_Text), "%s", entry.c_str());
    }
    ImGui::EndListBox();
    return chosen;
}

void promptContents(Viewer& viewer) {
    FilePrompt& prompt = *viewer.prompt;
    heading(prompt.title.c_str(), palette::accent);
    const bool chosen = browse(prompt.name);
    if (!ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown()) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-1);
    ImGui::InputText("##name", &prompt.name, ImGuiInputTextFlags_AutoSelectAll);
    const bool isEntered = !Overlay::hasQueuedInput() && std::exchange(prompt.isEntered, false);
    if (toolButton(prompt.title.c_str(), lines(dialogButtonLines), "Enter") || chosen || isEntered)
        acceptPrompt(viewer);
    ImGui::SameLine();
}

void questionContents(Viewer& viewer) {
    const Question question = *viewer.question;
    heading(question.title.c_str(), palette::warning);
    ImGui::TextWrapped("%s", question.text.c_str());
    ImGui::Spacing();
    for (std::size_t i = 0; i < question.answers.size(); ++i) {
        const Question::Answer& answer = question.answers[i];
        const std::string keys = answer.key + std::string(i == 0 ? " or Enter" : "");
        if (toolButton(answer.label.c_str(), lines(dialogButtonLines), keys.c_str())) giveAnswer(viewer, i);
        ImGui::SameLine();
    }
}

}  // namespace

void showDialog(Viewer& viewer) {
    const char* const name = "Dialog";
    const bool wanted = viewer.question || viewer.prompt;
    if (wanted && !ImGui::IsPopupOpen(name)) ImGui::OpenPopup(name);
    const ImVec2 size = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({size.x / 2, size.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({lines(36), 0});
    if (!ImGui::BeginPopupModal(name, nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove)) return;
    if (wanted) {
        viewer.question ? questionContents(viewer) : promptContents(viewer);
        if (toolButton("Cancel", lines(dialogButtonLines), "Esc")) cancelDialog(viewer);
    } else {
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

void handleDialogKey(Viewer& viewer, int key) {
    if (key == GLFW_KEY_ESCAPE) return cancelDialog(viewer);
    const bool isEnter = key == GLFW_KEY_ENTER || key == GLFW_KEY_KP_ENTER;
    if (viewer.prompt) {
        viewer.prompt->isEntered |= isEnter;
        return;
    }
    for (std::size_t i = 0; i < viewer.question->answers.size(); ++i) {
        if (isEnter || key == viewer.question->answers[i].key) return giveAnswer(viewer, i);
    }
}

void cancelDialog(Viewer& viewer) {
    viewer.question.reset();
    viewer.prompt.reset();
}

}  // namespace spindrift::samples
