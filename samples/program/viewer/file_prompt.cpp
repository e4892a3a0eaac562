#include "program/viewer/file_prompt.hpp"

#include "program/editor/folder_listing.hpp"
#include "program/viewer/dialogs.hpp"
#include "program/viewer/fonts.hpp"
#include "program/viewer/landmarks.hpp"
#include "program/viewer/overlay.hpp"
#include "program/viewer/widgets.hpp"

#include <imgui_stdlib.h>

namespace spindrift::samples {
namespace {

namespace fs = std::filesystem;

constexpr float promptLines = 32;
constexpr std::string_view effectExtensions[] = {".json", ".plist", ".pex"};

struct FilePrompt {
    std::string title;
    std::string name;
    std::function<void(Viewer&, const std::string&)> accept;
    std::optional<fs::path> listedFolder{};
    std::vector<std::string> entries{};
};

/// Shows the file browser, and returns whether a file was double-clicked.
bool browse(FilePrompt& prompt) {
    const fs::path typed = pathFromUtf8(prompt.name);
    const fs::path folder = typed.parent_path();
    if (prompt.listedFolder != folder) prompt.entries = listFolder(folder, effectExtensions);
    prompt.listedFolder = folder;
    std::error_code unknown;
    note(toUtf8(fs::absolute(folder / ".", unknown).lexically_normal()));
    bool chosen = false;
    if (!ImGui::BeginListBox("##entries", {-1, dialogListHeight(16)})) return chosen;
    for (const std::string& entry : prompt.entries) {
        const bool isFolder = entry.ends_with('/');
        // The name is drawn apart from the label, because Dear ImGui gives ## in a label a meaning.
        ImGui::PushID(entry.c_str());
        if (ImGui::Selectable("##entry", entry == toUtf8(typed.filename()),
                              ImGuiSelectableFlags_AllowDoubleClick | ImGuiSelectableFlags_DontClosePopups)) {
            const fs::path picked = folder / pathFromUtf8(entry);
            prompt.name = toUtf8((isFolder ? picked / typed.filename() : picked).lexically_normal());
            chosen = !isFolder && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
        }
        ImGui::PopID();
        landmark("entries/" + entry);
        requireGlyphs(entry);
        ImGui::SameLine();
        ImGui::TextColored(isFolder ? palette::accent : ImGui::GetStyleColorVec4(ImGuiCol_Text), "%s", entry.c_str());
    }
    ImGui::EndListBox();
    return chosen;
}

void showPrompt(Viewer& viewer, FilePrompt& prompt) {
    const bool chosen = browse(prompt);
    if (!ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown()) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-1);
    ImGui::InputText("##name", &prompt.name, ImGuiInputTextFlags_AutoSelectAll);
    landmark("File name", prompt.name);
    requireGlyphs(prompt.name);
    const fs::path typed = pathFromUtf8(prompt.name);
    std::error_code unknown;
    const bool isFile = typed.has_filename() && !fs::is_directory(typed, unknown);
    if (defaultButton(viewer, prompt.title.c_str(), isFile) || chosen) {
        cancelDialog(viewer);
        prompt.accept(viewer, prompt.name);
    }
    cancelButton(viewer);
}

}  // namespace

void promptForFile(Viewer& viewer, const std::string& title, const std::string& name,
                   const std::function<void(Viewer&, const std::string&)>& accept) {
    const auto prompt = std::make_shared<FilePrompt>(FilePrompt{title, name, accept});
    openDialog(viewer, {title, promptLines, [prompt](Viewer& shown) { showPrompt(shown, *prompt); }});
}

std::string withJsonExtension(const std::string& name) {
    return pathFromUtf8(name).has_extension() ? name : name + ".json";
}

}  // namespace spindrift::samples
