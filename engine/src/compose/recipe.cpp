#include "compose/recipe.hpp"

#include "compose/values.hpp"
#include "effect/disturbance.hpp"
#include "effect/lineage.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <tuple>

namespace spindrift {
namespace {

static_assert(static_cast<int>(Trigger::Collision) == glsl::triggerCollision);

/// A parent's offspring rely on this order (shaders/kernel/parent.glsl).
void layOutRecord(glsl::Features& features, const Effect& effect, std::size_t emitter, bool hasTraits) {
    const bool isRead = isParent(effect, emitter);
    features.recordTexels = 2;
    if (hasTraits || isRead) features.traitsTexel = features.recordTexels++;
    if (isRead) features.paceTexel = features.recordTexels++;
    if (pathIsFollowed(effect, emitter))
        features.pathTexel = std::exchange(features.recordTexels, features.recordTexels + 2);
    if (hasChildrenOn(effect, emitter, {Trigger::Collision})) {
        features.impactTexel = std::exchange(features.recordTexels, features.recordTexels + 2);
    }
    if (effect.emitters[emitter].look.precompute) features.shadeTexel = features.recordTexels++;
}

void addLineage(Recipe& recipe, const Effect& effect, std::size_t emitter) {
    glsl::Features& features = recipe.features;
    for (std::size_t child = 0; child < effect.emitters.size(); ++child) {
        features.passesColor |= parentOf(effect, child) == emitter && effect.emitters[child].spawn.from->inheritColor;
    }
    const std::optional<SpawnFrom>& from = effect.emitters[emitter].spawn.from;
    if (!from) return;

    features.isChild = true;
    features.trigger = static_cast<int>(from->on);
    features.inheritsColor = from->inheritColor;
    features.isTinted |= from->inheritColor;
    glsl::Features parent;
    layOutRecord(parent, effect, *parentOf(effect, emitter), true);
    features.parentTexels = parent.recordTexels;
    features.parentImpactTexel = parent.impactTexel;

    recipe.settings.birth.inheritVelocity = from->inheritVelocity;
    glsl::LineageSettings& out = recipe.settings.birth.lineage;
    out.slots = static_cast<glsl::uint>(slotsPerParent(effect, emitter));
    out.children = from->rate > 0 ? out.slots : from->count;
    std::tie(out.period, out.periodFraction) = fixedPoint(glsl::ticksPerSecond / from->rate);
}

}  // namespace

std::pair<glsl::uint, glsl::uint> fixedPoint(double ticks) {
    const double clamped = std::clamp(ticks, 0.0, 4294967295.0);
    const auto whole = static_cast<glsl::uint>(clamped);
    return {whole, static_cast<glsl::uint>((clamped - whole) * 4294967296.0)};
}

void Recipe::appendBlock(std::vector<glm::uvec4>& texels) const {
    const std::size_t start = texels.size();
    texels.resize(start + blockTexels());
    std::memcpy(static_cast<void*>(&texels[start]), &settings, sizeof settings);
    std::memcpy(static_cast<void*>(&texels[start + settingsTexels]), stops.data(), std::span(stops).size_bytes());
}

bool Recipe::sharesLayoutWith(const Recipe& other) const {
    const auto layout = [](const Recipe& r) {
        const glsl::Features& f = r.features;
        return std::tie(f.recordTexels, f.traitsTexel, f.paceTexel, f.pathTexel, f.impactTexel, f.shadeTexel,
                        f.isTinted, f.trigger, f.hasOrbitRadius, f.hasMorph, r.settings.birth.lineage.slots);
    };
    return layout(*this) == layout(other);
}

Recipe recipeFor(const Effect& effect, std::size_t emitter) {
    const Emitter& described = effect.emitters[emitter];
    Recipe recipe;
    addBirth(recipe, described.birth);
    addMotion(recipe, described.motion);
    addLook(recipe, described.look);
    addLineage(recipe, effect, emitter);
    recipe.features.hooks = described.hooks;
    recipe.features.pullVaries |= !fliesFreely(described) || described.hooks.birth;
    const auto [x, y, z, w] = described.hooks.values;
    recipe.settings.hookValues = {x, y, z, w};

    glsl::Features& features = recipe.features;
    features.isTuned = std::any_of(described.bind.begin(), described.bind.end(), [](const Binding& binding) {
        return !binding.key.starts_with("spawn.") || binding.key.starts_with("spawn.from");  // The rest is the CPU's.
    });
    const bool hasBearing = features.hasOrbitRadius || (features.hasMorph && features.hasOrbit);
    layOutRecord(features, effect, emitter, features.isChild || features.isTinted || hasBearing);

    // GLSL has no empty array, and WebGL2 wants a texture behind every sampler.
    if (recipe.stops.empty()) recipe.stops.emplace_back(0);
    if (recipe.table.empty()) recipe.table.emplace_back(0);
    features.stopTexels = static_cast<int>(recipe.stops.size());
    return recipe;
}

Recipe ribbonRecipeFor(Recipe recipe, const Ribbon& ribbon) {
    glsl::Features& features = recipe.features;
    features.isRibbon = true;
    features.forceCount = features.colliderCount = features.meshCorners = 0;
    features.isSorted = features.writesDepth = false;
    recipe.features.forces = recipe.features.colliders = {};
    recipe.features.hooks = {};
    features.trigger = glsl::triggerLife;
    features.parentTexels = std::exchange(features.recordTexels, 1);
    const double interval = std::floor(static_cast<double>(ribbon.duration) * glsl::ticksPerSecond / ribbon.segments);
    recipe.settings.birth.lineage = {slotsOf(ribbon), 0, static_cast<glsl::uint>(interval), 0};

    glsl::RibbonSettings& out = recipe.settings.ribbon;
    features.ribbonWidthForm = addValue(recipe, out.width, ribbon.width);
    features.ribbonColorForm = addColor(recipe, out.color, ribbon.color);
    features.ribbonInheritsColor = ribbon.inheritColor;
    out.softness = ribbon.softness;
    features.stopTexels = static_cast<int>(recipe.stops.size());
    recipe.table = {glm::uvec4(0)};
    return recipe;
}

}  // namespace spindrift
