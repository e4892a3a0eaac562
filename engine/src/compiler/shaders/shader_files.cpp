#include "compiler/shaders/shader_files.hpp"

#include <algorithm>
#include <map>

namespace spindrift {
namespace {

struct EmbeddedFile {
    std::string_view path;
    std::string_view text;
};

constexpr EmbeddedFile embeddedFiles[] = {
#include "shader_files.inc"
};

struct Library {
    std::map<std::string_view, std::vector<Declaration>> files;
    std::map<std::string_view, const Declaration*> structs;
};

const Library& library() {
    static const Library parsed = [] {
        Library all;
        for (const auto& [path, text] : embeddedFiles) {
            for (const Declaration& declaration : all.files[path] = parseGlsl(text)) {
                if (declaration.isStruct()) all.structs[declaration.names.front()] = &declaration;
            }
        }
        return all;
    }();
    return parsed;
}

bool mentions(const std::vector<Declaration>& file, std::string_view name) {
    return std::any_of(file.begin(), file.end(), [name](const Declaration& declaration) {
        return std::any_of(declaration.tokens.begin(), declaration.tokens.end(),
                           [name](const Token& token) { return token.text == name; });
    });
}

/// The collider with the tag heightField is the struct HeightFieldCollider in modules/colliders/height_field.glsl.
std::vector<ModuleFile> findModules(const schema::Type& variant, const std::string& folder, const std::string& kind) {
    constexpr int toLowerCase = 'a' - 'A';
    std::vector<ModuleFile> modules;
    for (const schema::Type* table : variant.alternatives) {
        ModuleFile module{"modules/" + folder + "/", std::string(table->name) + kind, table};
        module.structName[0] = static_cast<char>(module.structName[0] - toLowerCase);
        for (const char letter : table->name) {
            const bool isCapital = letter >= 'A' && letter <= 'Z';
            if (isCapital) module.path += '_';
            module.path += isCapital ? static_cast<char>(letter + toLowerCase) : letter;
        }
        module.path += ".glsl";
        const std::span<const StructMember> members = membersOf(module.structName);
        module.readsBulkData = std::any_of(members.begin(), members.end(),
                                           [](const StructMember& member) { return isStruct(member.type); });
        module.readsScene = mentions(shaderFile(module.path), "sceneContact");
        modules.push_back(std::move(module));
    }
    return modules;
}

}  // namespace

const std::vector<Declaration>& shaderFile(std::string_view path) {
    return library().files.at(path);
}

bool isStruct(std::string_view name) {
    return library().structs.contains(name);
}

std::span<const StructMember> membersOf(std::string_view structName) {
    return library().structs.at(structName)->members;
}

std::span<const ModuleFile> shapeFiles() {
    static const std::vector<ModuleFile> files = findModules(schema::shapeType(), "shapes", "Shape");
    return files;
}

std::span<const ModuleFile> forceFiles() {
    static const std::vector<ModuleFile> files = findModules(schema::forceType(), "forces", "Force");
    return files;
}

std::span<const ModuleFile> colliderFiles() {
    static const std::vector<ModuleFile> files = findModules(schema::colliderType(), "colliders", "Collider");
    return files;
}

}  // namespace spindrift
