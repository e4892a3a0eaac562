// This dialog starts a new file from one of the library's effects, and plays the one that is selected.
#include "files/storage.hpp"
#include "program/viewer/dialogs.hpp"
#include "program/viewer/file_commands.hpp"
#include "program/viewer/file_prompt.hpp"
#include "program/viewer/image_texture.hpp"
#include "program/viewer/landmarks.hpp"
#include "program/viewer/widgets.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <utility>

namespace spindrift::samples {
namespace {

constexpr float libraryLines = 48;
constexpr float libraryListLines = 11;
/// A slow frame advances the preview by at most this many seconds.
constexpr double maxPreviewStep = 0.1;
const std::string starter = "starter";

struct Library {
    explicit Library(Api api) : stage(api) { names.insert(names.begin(), starter); }

    std::vector<std::string> names = sampleNames();
    std::string selected = starter;
    std::string playing{};
    std::optional<Result<Scene>> scene{};
    Stage stage;
    RenderTarget target;
};

Result<Scene> sceneOf(const std::string& name, SceneOptions options) {
    const Result<OpenedEffect> opened = name == starter ? openText(starterEffect(), name, {}) : openSource(name);
    options.parameters.clear();
    return opened ? Scene::create(opened->effect, options) : opened.errors();
}

Status drawPreview(Library& library, Scene& scene, const Surface& surface) {
    scene.resize(surface);
    Status status = library.target.resize(surface.size, false);
    if (status) status = library.stage.prepare(scene);
    if (status && scene.hasPlayedOut()) status = scene.restart();
    if (status) status = scene.step(std::min<double>(ImGui::GetIO().DeltaTime, maxPreviewStep));
    if (!status) return status;
    library.target.bind();
    status = library.stage.draw(scene);
    // Dear ImGui blends the picture by its alpha, which the particles have left uneven.
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_TRUE);
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    return status;
}

void showPreview(const Viewer& viewer, Library& library, ImVec2 size) {
    const SavedFramebuffer window;
    if (std::exchange(library.playing, library.selected) != library.selected) {
        library.scene.emplace(sceneOf(library.selected, viewer.scene.options()));
    }
    Result<Scene>& scene = *library.scene;
    const float scale = ImGui::GetIO().DisplayFramebufferScale.x;
    const Surface surface{glm::max(glm::ivec2(size.x * scale, size.y * scale), 1),
                          viewer.scene.options().surface.pixelRatio};
    const Status drawn = scene ? drawPreview(library, *scene, surface) : scene.errors();
    window.bind();
    if (!drawn) return warning(drawn.message());
    // A texture that GL has drawn has its bottom row first.
    ImGui::Image(textureIdOf(library.target.color()), size, {0, 1}, {1, 0});
    landmark("Preview", library.playing);
    note(library.playing == starter ? "A fountain of sparks, with a comment on each part."
                                    : scene->effect().preview.description);
}

void listEntry(Library& library, const std::string& name) {
    const bool isSelected = name == library.selected;
    if (isSelected && name != library.playing) ImGui::SetScrollHereY();
    if (ImGui::Selectable(("  " + name).c_str(), isSelected, ImGuiSelectableFlags_DontClosePopups)) {
        library.selected = name;
    }
    landmark("library/" + name);
}

void createFile(Viewer& viewer, const std::string& name, const std::string& source) {
    const Status created = createEffect(pathFromUtf8(name), source == starter ? std::nullopt : std::optional(source));
    if (!created) {
        viewer.problem = "Not created. " + created.message();
        return;
    }
    show(viewer, name);
    if (!viewer.editor.shown) toggleEditor(viewer);
}

void promptForName(Viewer& viewer, const std::string& source) {
    const std::filesystem::path folder = viewer.document.origin().parent_path();
    promptForFile(
        viewer, "Create", toUtf8(folder / (source + ".json")),
        [source](Viewer& asked, const std::string& name) { createFile(asked, withJsonExtension(name), source); });
}

void showLibrary(Viewer& viewer, Library& library) {
    // The description gets two lines under the picture.
    constexpr float descriptionLines = 2.6F;
    const float height = dialogListHeight(24);
    if (ImGui::BeginListBox("##library", {lines(libraryListLines), height})) {
        listEntry(library, starter);
        for (const SampleGroup& group : sampleGroups()) {
            ImGui::TextDisabled("%s", group.name.c_str());
            for (const std::string& name : group.samples) listEntry(library, name);
        }
        ImGui::EndListBox();
    }
    ImGui::SameLine();
    ImGui::BeginGroup();
    showPreview(viewer, library, {ImGui::GetContentRegionAvail().x, height - lines(descriptionLines)});
    ImGui::EndGroup();
    if (defaultButton(viewer, "Use this")) promptForName(viewer, library.selected);
    cancelButton(viewer);
}

void handleLibraryKey(Viewer& viewer, Library& library, const KeyPress& press) {
    if (press.key == GLFW_KEY_ESCAPE) return cancelDialog(viewer);
    const std::vector<std::string>& names = library.names;
    const auto selected = std::find(names.begin(), names.end(), library.selected);
    if (press.key == GLFW_KEY_DOWN && selected + 1 != names.end()) library.selected = selected[1];
    if (press.key == GLFW_KEY_UP && selected != names.begin()) library.selected = selected[-1];
}

void openLibrary(Viewer& viewer) {
    const auto library = std::make_shared<Library>(viewer.api);
    openDialog(viewer, {"New effect", libraryLines, [library](Viewer& shown) { showLibrary(shown, *library); },
                        [library](Viewer& shown, const KeyPress& press) { handleLibraryKey(shown, *library, press); }});
}

}  // namespace

void chooseNew(Viewer& viewer) {
    leaveDocument(viewer, openLibrary);
}

}  // namespace spindrift::samples
