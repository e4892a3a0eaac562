#include "compose/recipe.hpp"

#include <algorithm>

namespace spindrift {

bool Recipe::sharesLayoutWith(const Recipe& other) const {
    return features.recordTexels == other.features.recordTexels && features.traitsTexel == other.features.traitsTexel;
}

Recipe recipeFor(const Effect& effect, std::size_t emitter) {
    const Emitter& described = effect.emitters[emitter];
    Recipe recipe;
    addBirth(recipe, described.birth);
    addMotion(recipe, described.motion);
    addLook(recipe, described.look);

    glsl::Features& features = recipe.features;
    features.recordTexels = 2;
    if (features.hasOrbitRadius) features.traitsTexel = features.recordTexels++;

    // GLSL has no empty array, and WebGL2 wants a texture behind every sampler.
    if (recipe.stops.empty()) recipe.stops.emplace_back(0);
    if (recipe.table.empty()) recipe.table.emplace_back(0);
    features.stopTexels = static_cast<int>(recipe.stops.size());
    return recipe;
}

}  // namespace spindrift
