#include "compose/shader_files.hpp"

namespace spindrift {
namespace {

struct ShaderFile {
    std::string_view path;
    std::string_view text;
};

constexpr ShaderFile shaderFiles[] = {
#include "shader_files.inc"
};

}  // namespace

std::string_view shaderFile(std::string_view path) {
    for (const ShaderFile& file : shaderFiles) {
        if (file.path == path) return file.text;
    }
    return {};
}

}  // namespace spindrift
