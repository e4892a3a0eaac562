#include "compose/programs.hpp"

#include "compose/recipe.hpp"

#include <array>

namespace spindrift {
namespace {

constexpr std::array recordOutputs{"texel0", "texel1", "texel2"};
constexpr std::array censusOutputs{"living"};

ShaderSource compose(const char* vertex, const char* fragment, const glsl::Features& features,
                     const ShaderTarget& target) {
    return {vertex, composeShader(vertex, features, target), composeShader(fragment, features, target)};
}

}  // namespace

ProgramSource updateProgram(const glsl::Features& features, const ShaderTarget& target) {
    return {compose("update.vert", "unused.frag", features, target),
            std::span(recordOutputs).first(features.recordTexels)};
}

ProgramSource spriteProgram(const glsl::Features& features, const ShaderTarget& target) {
    return {compose("draw/sprite.vert", "draw/sprite.frag", features, target)};
}

ProgramSource censusProgram(const ShaderTarget& target) {
    return {compose("census.vert", "unused.frag", {}, target), censusOutputs};
}

std::vector<ShaderSource> shaderSources(const Effect& effect, Dialect dialect) {
    const ShaderTarget target{dialect, dialect == Dialect::Es300 ? 2048 : 0};
    std::vector<ShaderSource> sources{censusProgram(target).shaders};
    for (std::size_t i = 0; i < effect.emitters.size(); ++i) {
        const glsl::Features features = recipeFor(effect, i).features;
        for (const auto program : {updateProgram, spriteProgram}) {
            ShaderSource& added = sources.emplace_back(program(features, target).shaders);
            added.name = "emitters[" + std::to_string(i) + "] " + added.name;
        }
    }
    return sources;
}

}  // namespace spindrift
