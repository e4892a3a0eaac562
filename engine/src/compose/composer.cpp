#include "compose/composer.hpp"

#include "compose/struct_loader.hpp"

#include <algorithm>
#include <cassert>
#include <vector>

namespace spindrift {
namespace {

struct ShaderFile {
    std::string_view path;
    std::string_view text;
};

constexpr ShaderFile shaderFiles[] = {
#include "shader_files.inc"
};

std::string_view textOf(std::string_view path) {
    const auto* found = std::find_if(std::begin(shaderFiles), std::end(shaderFiles),
                                     [&](const ShaderFile& file) { return file.path == path; });
    assert(found != std::end(shaderFiles));
    return found->text;
}

std::string literal(bool value) {
    return value ? "true" : "false";
}

std::string literal(int value) {
    return std::to_string(value);
}

std::string literal(const glsl::Form& form) {
    return "Form(" + literal(form.hasEnd) + ", " + literal(form.firstStop) + ", " + literal(form.stops) + ")";
}

/// Leaving out what a shader never mentions lets emitters that differ only there share the program.
std::string constantsFor(const glsl::Features& features, std::string_view source) {
    std::string text;
#define SPINDRIFT_CONSTANT(Type, name)                \
    if (source.find(#name) != std::string_view::npos) \
        text += "const " #Type " " #name " = " + literal(features.name) + ";\n";
    SPINDRIFT_FEATURES(SPINDRIFT_CONSTANT)
#undef SPINDRIFT_CONSTANT
    return text;
}

std::string preamble(const ShaderTarget& target) {
    std::string text = target.dialect == Dialect::Es300
                           ? "#version 300 es\nprecision highp float;\nprecision highp int;\n"
                           : "#version 330 core\n";
    if (target.texelsPerRow != 0) text += "#define TEXELS_PER_ROW " + std::to_string(target.texelsPerRow) + "u\n";
    if (target.softwareVertices) text += "#define SOFTWARE_VERTICES\n";
    return text;
}

struct Assembly {
    std::string source;
    bool tuned;
    std::vector<std::string_view> files{};
    std::size_t featuresAt = std::string::npos;

    void include(std::string_view path) {
        const std::string file = " " + std::to_string(files.size()) + "\n";
        files.push_back(path);
        source += "#line 1" + file;
        std::string_view text = textOf(path);
        for (int number = 1; !text.empty(); ++number) {
            const std::string_view line = text.substr(0, text.find('\n'));
            text.remove_prefix(std::min(line.size() + 1, text.size()));
            if (expand(line.substr(0, line.find('\r')))) {
                source += "#line " + std::to_string(number + 1) + file;
            } else {
                source.append(line).append("\n");
            }
        }
    }

    bool expand(std::string_view line) {
        if (!line.starts_with('#')) return false;
        const std::string_view argument = line.substr(line.rfind(' ') + 1);
        if (line.starts_with("#include ")) {
            include(argument.substr(1, argument.size() - 2));
        } else if (line.starts_with("#pragma row ")) {
            source += attributeLoader(textOf("layout/rows.glsl"), std::string(argument));
        } else if (line.starts_with("#pragma texels Settings ")) {
            if (tuned) source += texelLoader(textOf("layout/settings.glsl"), "Settings", std::string(argument));
        } else if (line == "#pragma features") {
            featuresAt = source.size();
        } else {
            return false;
        }
        return true;
    }
};

}  // namespace

std::string composeShader(std::string_view file, const glsl::Features& features, const ShaderTarget& target) {
    const bool tuned = features.isTuned && file.ends_with(".vert");
    Assembly assembly{preamble(target) + (tuned ? "#define TUNED\n" : ""), tuned};
    assembly.include(file);
    std::string& source = assembly.source;
    if (const std::size_t at = assembly.featuresAt; at != std::string::npos) {
        source.insert(at, constantsFor(features, std::string_view(source).substr(at)));
    }
    for (std::size_t i = 0; i < assembly.files.size(); ++i) {
        source.append("// " + std::to_string(i) + ": ").append(assembly.files[i]).append("\n");
    }
    return std::move(source);
}

}  // namespace spindrift
