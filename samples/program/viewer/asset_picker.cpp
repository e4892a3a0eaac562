#include "program/viewer/asset_picker.hpp"

#include "files/storage.hpp"
#include "program/editor/folder_listing.hpp"
#include "program/editor/properties.hpp"
#include "program/editor/thumbnails.hpp"
#include "program/viewer/dialogs.hpp"
#include "program/viewer/field_widgets.hpp"
#include "program/viewer/fonts.hpp"
#include "program/viewer/image_texture.hpp"
#include "program/viewer/landmarks.hpp"
#include "program/viewer/overlay.hpp"
#include "program/viewer/widgets.hpp"

#include <algorithm>
#include <chrono>

namespace spindrift::samples {
namespace {

namespace fs = std::filesystem;
using Clock = std::chrono::steady_clock;

constexpr float pickerLines = 50;
constexpr float tileLines = 7;
constexpr int thumbnailPixels = 160;
/// A frame starts no more thumbnails after this long, so that a folder of large files does not freeze the window.
constexpr std::chrono::milliseconds thumbnailBudget(30);

struct Tile {
    std::string name;  ///< A folder's ends in a slash.
    bool isBuiltIn = false;
    std::optional<Result<Thumbnail>> thumbnail{};  ///< It is made when the tile is first seen.
    std::unique_ptr<ImageTexture> texture{};

    bool isFolder() const { return name.ends_with('/'); }
};

struct Picker {
    std::string path;
    std::string_view kind;
    fs::path root;    ///< This is the effect's folder.
    fs::path folder;  ///< This is the folder shown, from the root.
    std::optional<fs::path> listedFolder{};
    std::vector<Tile> files{};
    std::vector<Tile> library{};
    Clock::time_point deadline{};
    std::string problem{};
};

std::vector<Tile> tilesOf(const std::vector<std::string>& names, bool isBuiltIn) {
    std::vector<Tile> tiles;
    tiles.reserve(names.size());
    for (const std::string& name : names) tiles.push_back({name, isBuiltIn});
    return tiles;
}

void loadThumbnail(const Picker& picker, Tile& tile) {
    const io::FileReader reader = tile.isBuiltIn ? readBuiltIn : io::folderReader(picker.root / picker.folder);
    const Result<Thumbnail>& made =
        tile.thumbnail.emplace(makeThumbnail(picker.kind, tile.name, reader, thumbnailPixels));
    if (made && !made->picture.rgba.empty()) tile.texture = std::make_unique<ImageTexture>(made->picture);
}

void drawFolder(ImVec2 min, float side) {
    const auto at = [&](float x, float y) { return ImVec2(min.x + x * side, min.y + y * side); };
    const ImU32 color = ImGui::GetColorU32(ImGuiCol_ButtonActive);
    // These are a tab, and the folder under it.
    ImGui::GetWindowDrawList()->AddRectFilled(at(0.2F, 0.26F), at(0.46F, 0.33F), color);
    ImGui::GetWindowDrawList()->AddRectFilled(at(0.2F, 0.33F), at(0.8F, 0.74F), color);
}

/// Returns the line under a tile's name.
std::string captionOf(const Tile& tile) {
    if (!tile.thumbnail) return {};
    return *tile.thumbnail ? (*tile.thumbnail)->caption : "unreadable";
}

void drawTile(const Tile& tile, ImVec2 min, ImVec2 max) {
    constexpr float codeScale = 0.7F;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float side = max.x - min.x;
    const ImVec2 pictureMax(max.x, min.y + side);
    const auto text = [&](const std::string& words, float y, float size, ImGuiCol color, float bottom) {
        const ImVec4 clip(min.x, y, max.x, bottom);
        requireGlyphs(words);
        list.AddText(ImGui::GetFont(), size, {min.x, y}, ImGui::GetColorU32(color), words.c_str(), nullptr, 0, &clip);
    };
    list.AddRectFilled(min, pictureMax, ImGui::GetColorU32(ImGuiCol_FrameBg));
    if (tile.isFolder()) drawFolder(min, side);
    if (tile.texture) tile.texture->draw(min, pictureMax);
    if (tile.thumbnail && *tile.thumbnail) {
        text((*tile.thumbnail)->excerpt, min.y, lines(codeScale), ImGuiCol_Text, pictureMax.y);
    }
    text(tile.isFolder() ? tile.name : fileNameOf(tile.name), pictureMax.y, lines(1), ImGuiCol_Text, max.y);
    text(captionOf(tile), pictureMax.y + lines(1), lines(1), ImGuiCol_TextDisabled, max.y);
}

/// Lays the tiles out in rows, and returns the one that was clicked or null.
const Tile* showTiles(Picker& picker, std::vector<Tile>& tiles, const char* group) {
    const LandmarkScope scope(group);
    const float gap = 2 * ImGui::GetStyle().ItemSpacing.x;
    const auto columns =
        static_cast<std::size_t>(std::max((ImGui::GetContentRegionAvail().x + gap) / (lines(tileLines) + gap), 1.0F));
    const Tile* clicked = nullptr;
    for (std::size_t i = 0; i < tiles.size(); ++i) {
        Tile& tile = tiles[i];
        if (i % columns != 0) ImGui::SameLine(0, gap);
        const ImVec2 min = ImGui::GetCursorScreenPos();
        const ImVec2 size(lines(tileLines), lines(tileLines + 2.2F));
        ImGui::PushID(&tile);
        if (ImGui::Selectable("##tile", false, ImGuiSelectableFlags_DontClosePopups, size)) clicked = &tile;
        ImGui::PopID();
        if (!ImGui::IsItemVisible()) continue;
        if (!tile.thumbnail && !tile.isFolder() && Clock::now() < picker.deadline) loadThumbnail(picker, tile);
        landmark(tile.name, captionOf(tile));
        tooltip(tile.thumbnail && !*tile.thumbnail ? tile.name + ": " + tile.thumbnail->message() : tile.name);
        drawTile(tile, min, {min.x + size.x, min.y + size.y});
    }
    return clicked;
}

void pickTile(Viewer& viewer, Picker& picker, const Tile& tile) {
    Document& document = viewer.document;
    const fs::path file = tile.isBuiltIn ? pathFromUtf8(tile.name) : picker.folder / pathFromUtf8(tile.name);
    if (tile.isFolder()) {
        picker.folder = file.lexically_normal();
        return;
    }
    // Only a built-in sample can name a built-in file. Any other effect needs a copy.
    const bool needsCopy = tile.isBuiltIn && !document.origin().empty();
    picker.problem = needsCopy ? copyBuiltIns({tile.name}, picker.root).message() : "";
    if (!picker.problem.empty()) return;

    Effect effect = document.effect();
    for (const NamedFile& named : filesIn(effect)) {
        if (named.path == picker.path) named.property.setText(toUtf8(file.lexically_normal().generic_u8string()));
    }
    document.finishStep();
    document.edit(std::move(effect));
    document.finishStep();
    cancelDialog(viewer);
}

void showPicker(Viewer& viewer, Picker& picker) {
    // The tiles are replaced only here, before any of their textures is part of the frame.
    if (picker.listedFolder != picker.folder) {
        picker.files = tilesOf(listFolder(picker.root / picker.folder, extensionsOf(picker.kind)), false);
        picker.listedFolder = picker.folder;
    }
    picker.deadline = Clock::now() + thumbnailBudget;
    ImGui::BeginChild("tiles", {0, dialogListHeight(33)});
    note(picker.folder.empty() || picker.folder == "." ? "Beside the effect" : "In " + toUtf8(picker.folder));
    const Tile* file = showTiles(picker, picker.files, "files");
    if (!picker.library.empty()) note("From the library");
    const Tile* builtIn = showTiles(picker, picker.library, "library");
    ImGui::EndChild();
    if (file != nullptr || builtIn != nullptr) pickTile(viewer, picker, file != nullptr ? *file : *builtIn);
    if (!picker.problem.empty()) warning(picker.problem);
    if (dialogButton("Cancel", "Esc")) cancelDialog(viewer);
}

void openPicker(Viewer& viewer, const Property& file, const std::string& path) {
    const std::string_view kind = io::assetKind(file);
    const auto picker = std::make_shared<Picker>(
        Picker{path, kind, viewer.document.origin().parent_path(), pathFromUtf8(file.text()).parent_path()});
    if (std::error_code unknown; !fs::is_directory(picker->root / picker->folder, unknown)) picker->folder.clear();
    picker->library = tilesOf(builtInAssets(kind), true);
    const std::string title = kind == "image" ? "an image" : kind == "shader" ? "a hook" : "a " + std::string(kind);
    openDialog(viewer, {"Choose " + title, pickerLines, [picker](Viewer& shown) { showPicker(shown, *picker); }});
}

}  // namespace

void fileField(Viewer& viewer, const Property& file, const std::string& path, float width) {
    const float side = ImGui::GetFrameHeight();
    textField(file, width - side - ImGui::GetStyle().ItemSpacing.x);
    landmark("", file.text());
    requireGlyphs(file.text());
    ImGui::SameLine();
    if (toolButton("...", side, "Choose a file")) openPicker(viewer, file, path);
}

}  // namespace spindrift::samples
