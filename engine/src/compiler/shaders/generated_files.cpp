#include "compiler/shaders/generated_files.hpp"

#include "compiler/attributes.hpp"
#include "compiler/shaders/shader_files.hpp"
#include "compiler/shaders/struct_loader.hpp"

#include <cassert>

namespace spindrift {
namespace {

using std::to_string;

std::string constant(const std::string& name, bool value) {
    return "const bool " + name + (value ? " = true;\n" : " = false;\n");
}

std::string driverFile(ShaderStage stage, const ShaderTarget& target) {
    const std::string width = to_string(target.texelsPerRow) + "u";
    const std::string place =
        target.texelsPerRow == 0 ? "int(index)" : "ivec2(index % " + width + ", index / " + width + "), 0";
    return "uvec4 fetch(Texels texels, uint index) { return texelFetch(texels, " + place + "); }\n" +
           "void endCapturedVertex() {" + (target.omitsPosition ? "" : " gl_Position = vec4(0.0, 0.0, 0.0, 1.0); ") +
           "}\n" + constant("targetIsLinear", target.colorSpace == ColorSpace::Linear) +
           constant("exitsEarly", target.exitsEarly) + constant("hasDerivatives", stage == ShaderStage::Fragment);
}

std::string blockFile(ShaderStage stage, const Permutation& permutation) {
    const bool readsTable = stage == ShaderStage::Fragment ? permutation.shadesFromTable : permutation.readsTable;
    if (readsTable) return "#include \"gpu/block_in_table.glsl\"\n";
    return "const int blockTexels = " + to_string(glsl::texelsOf<glsl::Settings> + permutation.uniformExtras) +
           ";\n#include \"gpu/block_in_uniforms.glsl\"\n";
}

std::string cameraFile(ShaderStage stage) {
    if (stage != ShaderStage::Compute) return "#include \"gpu/camera_in_uniforms.glsl\"\n";
    return "const int cameraTexels = " + to_string(glsl::texelsOf<glsl::Camera>) +
           ";\n#include \"gpu/camera_in_texels.glsl\"\n";
}

/// A program whose emitters all add light, or ignore fog, has no haze. A flat tint can hold only fog that is alike at
/// all of a sprite's corners, as it is for such emitters if they lie in the screen.
std::string featuresFile(const Permutation& permutation, const ShaderTarget& target) {
    const glsl::Features& features = permutation.constants;
    const bool mayBeHazy = permutation.dynamic.fogFade || features.fogFade > glsl::fogDims;
    const bool tintCanHoldFog = !spritesAreFlat(permutation, target) || (!mayBeHazy && features.liesInScreen);
    return declareFeatures(features, permutation.dynamic) + constant("mayBeHazy", mayBeHazy) +
           constant("tintCanHoldFog", tintCanHoldFog);
}

/// The layout is a feature, so the tests of it vanish wherever that is a constant.
std::string recordLoader(const std::string& name, const std::string& layout, const std::string& fetch) {
    std::string text = "Particle " + name + "(uint texel) {\n    Particle p = deadParticle();\n";
    for (const glsl::AttributeGroup group : glsl::attributeGroups) {
        if (group == glsl::AttributeGroup::Passing) continue;
        const bool isOptional = (glsl::layoutFor({}) & bitOf(group)) == 0;
        text += isOptional ? "    if ((" + layout + " & " + to_string(bitOf(group)) + ") != 0) {\n" : "    {\n";
        for (int i = 0; i < glsl::texelsOfLayout(bitOf(group)); ++i) {
            text += "        uvec4 words" + to_string(i) + " = " + fetch + "(texel++);\n";
        }
        for (const glsl::Attribute& attribute : glsl::attributes) {
            if (attribute.group != group) continue;
            text.append("        p.").append(attribute.name).append(" = ");
            text += unpackExpression(attribute.type, wordsBefore(group, attribute.name)) + ";\n";
        }
        text += "    }\n";
    }
    return text + "    return p;\n}\n";
}

std::string recordStorer(int layout) {
    std::vector<std::string> words;
    for (const glsl::AttributeGroup group : glsl::attributeGroups) {
        for (const glsl::Attribute& attribute : glsl::attributes) {
            if (attribute.group != group || (layout & bitOf(group)) == 0) continue;
            for (int i = 0; i < attribute.words; ++i) {
                const std::string value =
                    "p." + std::string(attribute.name) + (attribute.words > 1 ? "[" + to_string(i) + "]" : "");
                words.push_back(attribute.type.starts_with('u') ? value : "floatBitsToUint(" + value + ")");
            }
        }
        words.resize((words.size() + 3) / 4 * 4, "0u");
    }
    std::string body;
    for (std::size_t i = 0; i < words.size(); i += 4) {
        body += "    captured" + to_string(i / 4) + " = uvec4(" + words[i] + ", " + words[i + 1] + ", " + words[i + 2] +
                ", " + words[i + 3] + ");\n";
    }
    return "void storeParticle(Particle p) {\n" + body + "}\n";
}

/// Feedback captures no element of an array on ES, so each texel is an output of its own.
std::string capturedOutputs(int texels) {
    std::string outputs;
    std::string body;
    for (int i = 0; i < std::max(texels, 1); ++i) {
        outputs += "flat out uvec4 captured" + to_string(i) + ";\n";
        body += "    if (index == " + to_string(i) + ") captured" + to_string(i) + " = texel;\n";
    }
    return outputs + "void captureTexel(int index, uvec4 texel) {\n" + body + "}\n";
}

std::string particleFile(const Permutation& permutation) {
    std::string members;
    std::string zeros;
    for (const glsl::Attribute& attribute : glsl::attributes) {
        members.append("    ").append(attribute.type).append(" ").append(attribute.name).append(";\n");
        zeros.append(zeros.empty() ? "" : ", ").append(attribute.type).append("(0)");
    }
    return "struct Particle {\n" + members + "};\nParticle deadParticle() { return Particle(" + zeros + "); }\n" +
           recordLoader("loadParticle", "recordLayout", "fetchRecord") +
           recordLoader("loadParent", "parentLayout", "fetchParentRecord") +
           capturedOutputs(permutation.constants.recordTexels) + recordStorer(permutation.constants.recordLayout);
}

struct Dispatch {
    std::string_view signature;
    std::string_view function;
    std::string_view withNoModule;
};

/// In a specialised program the index is a constant once the loop over modules is unrolled, so one branch is left.
std::string dispatchAmong(std::span<const ModuleFile> files, const std::vector<ModuleUse>& uses, bool isShared,
                          const Dispatch& dispatch) {
    std::string includes;
    std::string body;
    std::vector<bool> isIncluded(files.size());
    for (std::size_t i = 0; i < uses.size(); ++i) {
        const auto [type, fields] = uses[i];
        const ModuleFile& file = files[type];
        if (!isIncluded[type]) {
            includes += "#include \"" + file.path + "\"\n#pragma load " + file.structName + " from fetchExtra\n";
        }
        isIncluded[type] = true;
        const std::string condition = isShared ? "header.type == " + to_string(type) + "u" : "index == " + to_string(i);
        body += i + 1 < uses.size() ? "    if (" + condition + ") return " : "    return ";
        body.append(dispatch.function).append("(load" + file.structName + "(");
        body += (isShared ? "header.fields" : to_string(fields) + "u") + "), probe);\n";
    }
    if (uses.empty()) body.append("    return ").append(dispatch.withNoModule).append(";\n");
    return includes.append(dispatch.signature).append(" {\n" + body + "}\n");
}

std::string modulesFile(const Permutation& permutation) {
    constexpr Dispatch shapes{"ShapeSample sampleShape(int index, ModuleHeader header, ShapeProbe probe)", "sampleOf",
                              "sampleAt(vec3(0.0))"};
    constexpr Dispatch forces{"vec3 forceAt(int index, ModuleHeader header, Probe probe)", "accelerationOf",
                              "vec3(0.0)"};
    constexpr Dispatch colliders{"Contact colliderAt(int index, ModuleHeader header, Probe probe)", "contactOf",
                                 "noContact(0.0)"};
    const ModuleUses& uses = permutation.modules;
    return dispatchAmong(shapeFiles(), uses.shapes, permutation.isShared, shapes) +
           dispatchAmong(forceFiles(), uses.forces, permutation.isShared, forces) +
           dispatchAmong(colliderFiles(), uses.colliders, permutation.isShared, colliders);
}

}  // namespace

std::string generatedFile(std::string_view name, ShaderStage stage, const Permutation& permutation,
                          const ShaderTarget& target) {
    if (name == "driver.glsl") return driverFile(stage, target);
    if (name == "block.glsl") return blockFile(stage, permutation);
    if (name == "camera.glsl") return cameraFile(stage);
    if (name == "features.glsl") return featuresFile(permutation, target);
    if (name == "particle.glsl") return particleFile(permutation);
    assert(name == "modules.glsl");
    return modulesFile(permutation);
}

}  // namespace spindrift
