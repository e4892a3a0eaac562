#include "runtime/tunings.hpp"

namespace spindrift {
namespace {

Status refresh(Material& material, const LoadedEffect& loaded, std::size_t emitter) {
    const Recipe& shared = material.recipe;
    if (!shared.features.isTuned) return {};
    material.blocks.resize(shared.blockTexels());
    for (const Instance* instance : loaded.instances) {
        if (!instance->tuned) continue;
        Recipe recipe = recipeFor(*instance->tuned, emitter);
        if (shared.features.isRibbon) recipe = ribbonRecipeFor(recipe, *instance->tuned->emitters[emitter].look.ribbon);
        // The pool's layout is the effect's, whatever lifetimes an instance has.
        recipe.settings.birth.lineage = shared.settings.birth.lineage;
        recipe.appendBlock(material.blocks);
    }
    return material.uploadTunings();
}

}  // namespace

Status refreshTunings(LoadedEffect& loaded) {
    if (!loaded.tuningsAreStale) return {};
    std::uint32_t entries = 0;
    for (Instance* instance : loaded.instances) instance->tuning = instance->tuned ? ++entries : 0;
    for (const Family& family : loaded.families) {
        for (const Kin& kin : family.members) {
            const Status refreshed = refresh(loaded.poolOf(kin).material, loaded, kin.emitter);
            if (!refreshed) return blame(kin.emitter, refreshed);
        }
    }
    loaded.tuningsAreStale = false;
    return {};
}

}  // namespace spindrift
