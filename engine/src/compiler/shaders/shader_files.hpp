#pragma once

#include "compiler/shaders/glsl_parser.hpp"
#include "effect/schema.hpp"

#include <span>
#include <string>

// The files of shaders/, as the build embedded them. They are parsed once, on first use.
namespace spindrift {

const std::vector<Declaration>& shaderFile(std::string_view path);

/// Whether any of the files declares a struct of this name.
bool isStruct(std::string_view name);
std::span<const StructMember> membersOf(std::string_view structName);

/// One kind of shape, force or collider.
struct ModuleFile {
    std::string path;
    std::string structName;
    const schema::Type* table = nullptr;
    bool readsBulkData = false;
    bool readsScene = false;
};

// These lists are in the order of the variants Shape, Force and Collider.
std::span<const ModuleFile> shapeFiles();
std::span<const ModuleFile> forceFiles();
std::span<const ModuleFile> colliderFiles();

}  // namespace spindrift
