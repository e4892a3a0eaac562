#include "program/editor/folder_listing.hpp"

#include "program/editor/properties.hpp"
#include "scene/catalogue.hpp"

#include <algorithm>
#include <locale>
#include <set>

namespace spindrift::samples {

std::vector<std::string> listFolder(const std::filesystem::path& folder, std::span<const std::string_view> extensions) {
    std::set<std::string> folders;
    std::set<std::string> files;
    std::error_code failure;
    for (std::filesystem::directory_iterator entry(folder / ".", failure), end; entry != end;
         entry.increment(failure)) {
        const std::string name = toUtf8(entry->path().filename());
        if (name.starts_with('.')) continue;
        std::string extension = toUtf8(entry->path().extension());
        for (char& letter : extension) letter = std::tolower(letter, std::locale::classic());
        if (entry->is_directory(failure)) {
            folders.insert(name + "/");
        } else if (std::find(extensions.begin(), extensions.end(), extension) != extensions.end()) {
            files.insert(name);
        }
    }
    std::vector<std::string> entries{"../"};
    entries.insert(entries.end(), folders.begin(), folders.end());
    entries.insert(entries.end(), files.begin(), files.end());
    return entries;
}

std::vector<std::string_view> extensionsOf(std::string_view kind) {
    if (kind == "mesh") return {".obj", ".ply", ".stl", ".gltf", ".glb"};
    if (kind == "shader") return {".glsl", ".vert", ".frag"};
    if (kind == "vector field") return {".fga"};
    if (kind == "distance grid") return {".sdf"};
    return {".png", ".jpg", ".jpeg", ".gif", ".webp", ".dds", ".tga", ".bmp"};
}

std::vector<std::string> builtInAssets(std::string_view kind) {
    std::set<std::string> names;
    for (const std::string& sample : sampleNames()) {
        Effect effect = *io::parseDraft(*sampleText(sample));
        for (const NamedFile& file : filesIn(effect)) {
            if (io::assetKind(file.property) == kind) names.insert(file.property.text());
        }
    }
    return {names.begin(), names.end()};
}

}  // namespace spindrift::samples
