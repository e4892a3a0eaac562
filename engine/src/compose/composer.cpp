#include "compose/composer.hpp"

#include "compose/hooks.hpp"
#include "compose/shader_files.hpp"
#include "compose/struct_loader.hpp"

#include <algorithm>
#include <cassert>
#include <vector>

namespace spindrift {
namespace {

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

std::string preamble(std::string_view file, const Structure& structure, const ShaderTarget& target) {
    std::string text = target.dialect == Dialect::Es300
                           ? "#version 300 es\nprecision highp float;\nprecision highp int;\n"
                           : "#version 330 core\n";
    const auto define = [&](bool wanted, const std::string& macro) { text += wanted ? "#define " + macro + "\n" : ""; };
    define(target.texelsPerRow != 0, "TEXELS_PER_ROW " + std::to_string(target.texelsPerRow) + "u");
    define(target.softwareVertices, "SOFTWARE_VERTICES");
    define(target.colorSpace == ColorSpace::Linear, "LINEAR_TARGET");
    define(structure.isTuned && file.ends_with(".vert"), "TUNED");
    define(structure.isSorted && file.starts_with("draw/"), "SORTED");
    for (const Hook& hook : hooksIn(file, structure.hooks)) define(true, hook.macro);
    return text;
}

struct Assembly {
    const Structure& structure;
    std::string source;
    std::vector<std::string_view> files{};
    std::size_t featuresAt = std::string::npos;

    void include(std::string_view path) {
        if (std::find(files.begin(), files.end(), path) != files.end()) return;
        const std::string file = " " + std::to_string(files.size()) + "\n";
        files.push_back(path);
        source += "#line 1" + file;
        std::string_view text = shaderFile(path);
        assert(!text.empty());
        for (int number = 1; !text.empty(); ++number) {
            const std::string_view line = text.substr(0, text.find('\n'));
            text.remove_prefix(std::min(line.size() + 1, text.size()));
            if (line.starts_with('#') && expand(line.substr(0, line.find('\r')))) {
                source += "#line " + std::to_string(number + 1) + file;
            } else {
                source.append(line).append("\n");
            }
        }
    }

    bool expand(std::string_view line) {
        const std::string argument(line.substr(line.rfind(' ') + 1));
        const std::string fetch = "fetch(" + argument + ", first + uint(@))";
        if (line.starts_with("#include ")) {
            include(line.substr(line.find('"') + 1, argument.size() - 2));
        } else if (line.starts_with("#pragma row ")) {
            source += attributeLoader(shaderFile("layout/rows.glsl"), argument);
        } else if (line.starts_with("#pragma texels Settings ")) {
            if (structure.isTuned) source += texelLoader(shaderFile("layout/settings.glsl"), "Settings", fetch);
        } else if (line.starts_with("#pragma texels Sprites ")) {
            if (structure.isSorted) source += texelLoader(shaderFile("layout/rows.glsl"), "Sprites", fetch);
        } else if (line == "#pragma elements") {
            addElements();
        } else if (line == "#pragma features") {
            featuresAt = source.size();
        } else {
            return false;
        }
        return true;
    }

    void addElements() {
        const std::string fetch = "stopWords(int(first) + @)";
        source += texelLoader(shaderFile("layout/settings.glsl"), "ElementSettings", fetch);
        for (const auto* elements : {&structure.forces, &structure.colliders}) {
            for (const Element& element : *elements) {
                if (std::find(files.begin(), files.end(), element.file) != files.end()) continue;
                include(element.file);
                source += texelLoader(shaderFile(element.file), element.type, fetch);
            }
        }
        addDispatch(structure.forces, "force", "vec3", "accelerationOf", "vec3(0.0)");
        addDispatch(structure.colliders, "collider", "Contact", "contactOf", "convexContact(0.0, vec3(0.0), 0.0)");
    }

    /// The loops that call these have a constant length, so the compiler unrolls them and keeps one branch in each
    /// round.
    void addDispatch(const std::vector<Element>& elements, const std::string& kind, const std::string& result,
                     const std::string& function, const std::string& nothing) {
        std::string settings = "ElementSettings " + kind + "Settings(int i) {\n";
        std::string call = result + " " + kind + "At(int i, Probe probe) {\n";
        for (std::size_t i = 0; i < elements.size(); ++i) {
            const std::string first = std::to_string(elements[i].firstStop) + "u";
            const std::string when = "    if (i == " + std::to_string(i) + ") return ";
            settings.append(when).append("loadElementSettings(").append(first).append(");\n");
            call.append("    probe.data = ").append(std::to_string(elements[i].firstTexel)).append("u;\n").append(when);
            call.append(function).append("(load").append(elements[i].type).append("(").append(first);
            call.append(" + texelsOfElementSettings), probe);\n");
        }
        source += settings + "    return ElementSettings(0u, 0u, 0.0, 0.0, 0.0, 0.0, vec2(0.0));\n}\n" + call +
                  "    return " + nothing + ";\n}\n";
    }
};

}  // namespace

std::string composeShader(std::string_view file, const Structure& structure, const ShaderTarget& target) {
    Assembly assembly{structure, preamble(file, structure, target)};
    assembly.include(file);
    std::string& source = assembly.source;
    if (const std::size_t at = assembly.featuresAt; at != std::string::npos) {
        source.insert(at, constantsFor(structure, std::string_view(source).substr(at)));
    }
    for (std::size_t i = 0; i < assembly.files.size(); ++i) {
        source.append("// " + std::to_string(i) + ": ").append(assembly.files[i]).append("\n");
    }
    appendHooks(source, hooksIn(file, structure.hooks));
    return std::move(source);
}

}  // namespace spindrift
