#include "compose/programs.hpp"

#include "compose/drift.hpp"
#include "compose/recipe.hpp"

#include <array>

namespace spindrift {
namespace {

constexpr std::array recordOutputs{"texel0", "texel1", "texel2", "texel3", "texel4",
                                   "texel5", "texel6", "texel7", "texel8"};
constexpr std::array sortOutputs{"entry"};
constexpr std::array censusOutputs{"living"};

ProgramSource compose(const char* vertex, const char* fragment, const Structure& features, const ShaderTarget& target,
                      std::span<const char* const> captured = {}) {
    const std::vector<Hook> hooks = hooksIn(vertex, features.hooks);
    return {{vertex, composeShader(vertex, features, target), composeShader(fragment, features, target)},
            captured,
            hooks.empty() ? hooksIn(fragment, features.hooks) : hooks};
}

}  // namespace

ProgramSource updateProgram(const Structure& features, const ShaderTarget& target) {
    return compose(features.isRibbon ? "update_ribbon.vert" : "update.vert", "unused.frag", features, target,
                   std::span(recordOutputs).first(features.recordTexels));
}

ProgramSource carryProgram(const Structure& features, const ShaderTarget& target) {
    Structure carrying = features;
    carrying.omitsBirths = true;
    return updateProgram(carrying, target);
}

ProgramSource driftProgram(const Structure& features, const ShaderTarget& target) {
    Structure layout;
    layout.recordTexels = features.recordTexels;
    return compose("drift.vert", "unused.frag", layout, target, std::span(recordOutputs).first(layout.recordTexels));
}

ProgramSource drawProgram(const Structure& features, const ShaderTarget& target) {
    if (features.isRibbon) return compose("draw/ribbon.vert", "draw/ribbon.frag", features, target);
    return compose("draw/sprite.vert", "draw/sprite.frag", features, target);
}

ProgramSource sortKeysProgram(const Structure& features, const ShaderTarget& target) {
    return compose("sort/keys.vert", "unused.frag", features, target, sortOutputs);
}

ProgramSource sortMergeProgram(const Structure& /*features*/, const ShaderTarget& target) {
    return compose("sort/merge.vert", "unused.frag", {}, target, sortOutputs);
}

ProgramSource censusProgram(const ShaderTarget& target) {
    return compose("census.vert", "unused.frag", {}, target, censusOutputs);
}

std::vector<ShaderSource> shaderSources(const Effect& effect, Dialect dialect) {
    const ShaderTarget target{dialect, dialect == Dialect::Es300 ? 2048 : 0};
    std::vector<ShaderSource> sources{censusProgram(target).shaders};
    for (std::size_t i = 0; i < effect.emitters.size(); ++i) {
        const auto add = [&](const ProgramSource& program) {
            ShaderSource& added = sources.emplace_back(program.shaders);
            added.name = "emitters[" + std::to_string(i) + "] " + added.name;
        };
        const Recipe recipe = recipeFor(effect, i);
        add(updateProgram(recipe.features, target));
        add(carryProgram(recipe.features, target));
        if (onlyFlies(recipe.features)) add(driftProgram(recipe.features, target));
        add(drawProgram(recipe.features, target));
        if (recipe.features.isSorted) {
            add(sortKeysProgram(recipe.features, target));
            add(sortMergeProgram(recipe.features, target));
        }
        if (const std::optional<Ribbon>& ribbon = effect.emitters[i].look.ribbon) {
            const Recipe ribbons = ribbonRecipeFor(recipe, *ribbon);
            add(updateProgram(ribbons.features, target));
            add(drawProgram(ribbons.features, target));
        }
    }
    return sources;
}

}  // namespace spindrift
