#include "compiler/compile.hpp"

#include "compiler/analysis/bounds.hpp"
#include "compiler/analysis/lifetime.hpp"
#include "compiler/attributes.hpp"
#include "compiler/emitter_builder.hpp"
#include "compiler/parameters.hpp"
#include "compiler/population.hpp"
#include "effect/sub_emitters.hpp"

#include <algorithm>
#include <tuple>

namespace spindrift {
namespace {

/// From this many particles on, what a specialised program saves outweighs a pass of its own.
constexpr double leastSpecializedParticles = 4096;
/// Immortals are counted over this long, so that an endless stream of them is large.
constexpr double immortalSeconds = 3600;

static_assert(static_cast<int>(Trigger::Collision) == glsl::triggerCollision);

/// A name counts rather than an index, so that adding an emitter leaves the others' particles as they were.
std::uint32_t saltFor(const Emitter& emitter, std::size_t index) {
    glsl::Maths maths;
    std::uint32_t salt = maths.hash(emitter.name.empty() ? static_cast<std::uint32_t>(index) : ~0U);
    for (const char letter : emitter.name) salt = maths.hash(salt ^ static_cast<unsigned char>(letter));
    return salt;
}

void compileHooks(EmitterBuilder& out, const Hooks& hooks) {
    out.emitter.hooks = hooks;
    out.features.hasBirthHook = hooks.birth.has_value();
    out.features.hasUpdateHook = hooks.update.has_value();
    out.features.hasShadeHook = hooks.shade.has_value();
    out.features.keepsHookData = hooks.attributes;
    out.emitter.mayDieEarly |= hooks.birth || hooks.update;
    out.writer.write(&out.settings.hookValues, hooks.values.data(), NumberType::Float, 4, Conversion::None);
}

/// Whether nothing moves a particle within its instance, by the values as they are written.
bool standsStill(const Emitter& emitter) {
    const Birth& birth = emitter.birth;
    const Motion& motion = emitter.motion;
    const bool isLaunched = birth.speed != Range(0) || birth.velocity != VectorRange() || birth.expansion != 0 ||
                            (birth.follow && birth.inheritVelocity != 0) || emitter.hooks.birth ||
                            (emitter.spawn.from && emitter.spawn.from->inheritVelocity != 0);
    return !isLaunched && motion.gravity == glm::vec3(0) && motion.wind == glm::vec3(0) && !motion.orbit &&
           !motion.morph && !motion.guide && motion.forces.empty() && !emitter.hooks.update &&
           !(emitter.spawn.from && emitter.spawn.from->attached);
}

void compileSimulation(EmitterBuilder& out, const Emitter& emitter) {
    out.emitter.isEnabled = emitter.enabled;
    if (emitter.enabled || emitter.spawn.from) compileSpawn(out, emitter.spawn);
    compileCurves(out, emitter.curves);
    compileBirth(out, emitter.birth);
    compileMotion(out, emitter.motion);
    compileModules(out, emitter.birth.shape, emitter.motion);
    compileHooks(out, emitter.hooks);
    out.emitter.space = emitter.space;
    out.emitter.events = emitter.events;
    if (const std::optional<Ribbon>& ribbon = emitter.look.ribbon) {
        out.emitter.trailsInWorld = ribbon->space ? ribbon->space == Space::World : standsStill(emitter);
    }
    out.emitter.hasCapacity = emitter.capacity.has_value();
    out.emitter.mayDieEarly |= out.emitter.hasCapacity;
    if (emitter.capacity) out.writer.write(out.scheduler.capacity, *emitter.capacity);
    glsl::Features& features = out.features;
    // SwiftShader takes minutes to compile a loop around both an orbit and forces, so there the tree takes shorter
    // steps.
    const bool wantsSubsteps = features.forceCount > 0 || features.hasColliders || features.hasUpdateHook;
    features.takesSubsteps = features.hasQuadraticDrag || (wantsSubsteps && !features.hasOrbit);
    const bool isLed = features.isGuided || features.isAttached || features.diesWithParent || features.waits;
    features.accelerationVaries =
        features.hasOrbit || varies(features.dragCurve) || !fliesFreely(features) || features.hasBirthHook || isLed;
    features.hasEasing = out.writer.hasEasing();
}

/// Fog can dim a look through its tint if all its light comes from that, and its blend is additive or plain alpha.
bool needsFogInFragments(const glsl::Features& features) {
    return features.fogFade > glsl::fogToColor || features.hasShadeHook || features.erodes || features.hasRim;
}

/// Settles what an emitter's record must hold for its offspring and its events.
void findRecordedFeatures(glsl::Features& features, const Effect& effect, std::size_t emitter) {
    features.isParent = features.pathIsFollowed = effect.emitters[emitter].look.ribbon.has_value();
    for (const std::size_t child : childrenOf(effect, emitter)) {
        const SpawnFrom& from = *effect.emitters[child].spawn.from;
        features.isParent = true;
        features.pathIsFollowed |= from.on == Trigger::Birth || from.on == Trigger::Life || from.attached;
        features.passesLikeness |= from.inheritSize || from.inheritRotation;
        features.keepsArrival |= from.align == Alignment::Normal && features.hasColliders;
        features.countsImpacts |= from.on == Trigger::Collision;
        features.passesColor |= from.inheritColor;
    }
    // The host learns of an event from what a child would be born of.
    for (const EventKind kind : effect.emitters[emitter].events) {
        features.isParent = true;
        features.pathIsFollowed |= kind == EventKind::Birth;
        features.keepsArrival |= kind != EventKind::Birth && features.hasColliders;
    }
    features.keepsArrival |= features.settles;
    features.countsImpacts |= features.keepsArrival || (features.pathIsFollowed && features.hasColliders);
    features.survivorsCoast = features.dragCurve.isUniform && !features.accelerationVaries && !features.hasMorph &&
                              !features.isParent && !features.storesAppearance && !features.wraps;
}

void linkToParent(CompiledEmitter& child, const CompiledEmitter& parent, const SpawnFrom& from, std::uint32_t slots) {
    child.features.parentLayout = parent.features.recordLayout;
    child.features.parentTexels = parent.features.recordTexels;
    glsl::SubEmitterLink& link = child.values.settings.birth.link;
    link.children = !child.isEnabled ? 0 : from.rate > 0 ? slots : from.count;
    std::tie(link.period, link.periodFraction) = fixedPoint(from.rate > 0 ? glsl::ticksPerSecond / from.rate : never);
}

/// Cuts a ribbon's slots into as few records as it can. Those of small emitters have one length, to share a program.
TreeNode asRibbons(TreeNode node, glsl::RibbonSettings& ribbon, bool isSpecialized) {
    constexpr std::uint32_t sharedTexels = 4;
    const auto partsOf = [&](std::uint32_t size) { return (ribbon.slots + size - 1) / size; };
    node.isRibbon = true;
    node.slotsPerParent = partsOf(isSpecialized ? glsl::mostRibbonTexels : sharedTexels);
    node.recordTexels = isSpecialized ? partsOf(node.slotsPerParent) : sharedTexels;
    ribbon.texels = node.slotsPerParent * node.recordTexels;
    return node;
}

/// Whether an emitter or any of its descendants is large, or has hooks.
bool needsOwnPrograms(const Effect& effect, const Population& population, std::size_t emitter) {
    const Emitter& described = effect.emitters[emitter];
    const double seconds = std::min(population.lifetimeOf(emitter), immortalSeconds);
    const double particles = described.capacity ? *described.capacity : population.sureSlots(emitter, seconds);
    const std::vector<std::size_t> children = childrenOf(effect, emitter);
    return particles >= leastSpecializedParticles || described.hooks.birth || described.hooks.update ||
           described.hooks.shade || std::any_of(children.begin(), children.end(), [&](std::size_t child) {
               return needsOwnPrograms(effect, population, child);
           });
}

/// Adds a node to the last tree, followed by its ribbons and all its descendants.
void addSubtree(CompiledEffect& compiled, const Effect& effect, const Population& population, TreeNode node) {
    EmitterTree& tree = compiled.trees.back();
    CompiledEmitter& emitter = compiled.emitters[node.emitter];
    emitter.tree = compiled.trees.size() - 1;
    emitter.node = tree.nodes.size();
    glsl::Features& features = emitter.features;
    features.recordLayout = glsl::layoutFor(tree.isSpecialized ? features : tierOf(features));
    node.recordTexels = features.recordTexels = glsl::texelsOfLayout(features.recordLayout);
    tree.nodes.push_back(node);

    const Emitter& described = effect.emitters[node.emitter];
    tree.hasImmortals |= population.lifetimeOf(node.emitter) == never && !described.capacity;
    tree.hasEvents |= !described.events.empty();
    tree.wraps |= features.wraps;

    const auto offspring = [&](std::size_t index) {
        return TreeNode{.emitter = index, .parent = emitter.node, .depth = node.depth + 1};
    };
    if (emitter.ribbonDuration)
        tree.nodes.push_back(asRibbons(offspring(node.emitter), emitter.values.settings.ribbon, tree.isSpecialized));
    for (const std::size_t child : childrenOf(effect, node.emitter)) {
        const SpawnFrom& from = *effect.emitters[child].spawn.from;
        TreeNode children = offspring(child);
        children.slotsPerParent = static_cast<std::uint32_t>(population.slotsPerParent(child));
        children.rateAlongLife = from.rate;
        compiled.emitters[child].parent = node.emitter;
        linkToParent(compiled.emitters[child], emitter, from, children.slotsPerParent);
        addSubtree(compiled, effect, population, children);
    }
}

/// A splat program costs its time to compile, so a small emitter gets one only if its sprites are tiny beside the space
/// that they fill. Many instances of it could then add up to a crowd.
bool maySplat(const CompiledEffect& effect, std::size_t index, double lifetime) {
    constexpr float leastRadiiAcross = 400;
    constexpr double longestSeconds = 10;
    const CompiledEmitter& emitter = effect.emitters[index];
    const glsl::Features& features = emitter.features;
    const auto [source, destination, premultiply] = emitter.render.blend;
    const bool adds =
        destination == BlendFactor::One && (source == BlendFactor::One || source == BlendFactor::SourceAlpha);
    if (!adds || !features.liesInScreen || features.isSorted || features.writesDepth || features.hasShadeHook)
        return false;
    if (effect.trees[emitter.tree].isSpecialized) return true;
    const EffectView view{effect};
    if (features.sizeInPixels) return drawnRadius(view, index) <= widestSplatRadius;
    const double age = std::min(lifetime, longestSeconds);
    const Bounds box = particleBounds(view, index, Placement{}, age);
    const float radius = drawnRadius(view, index) + greatestStretch(view, index, Placement{}, age);
    return leastRadiiAcross * radius <= glm::distance(box.min, box.max);
}

}  // namespace

std::pair<glsl::uint, glsl::uint> fixedPoint(double ticks) {
    constexpr double wordRange = 4294967296.0;
    const double clamped = std::clamp(ticks, 0.0, wordRange - 1);
    const auto whole = static_cast<glsl::uint>(clamped);
    return {whole, static_cast<glsl::uint>((clamped - whole) * wordRange)};
}

CompiledEmitter compileBirthAndMotion(const Emitter& emitter) {
    CompiledEmitter compiled;
    EmitterBuilder builder{compiled, Detail::BoundsOnly, emitter.bind};
    compileSimulation(builder, emitter);
    return compiled;
}

CompiledEffect compile(const Effect& effect, Detail detail) {
    CompiledEffect compiled;
    compiled.emitters.resize(effect.emitters.size());
    std::vector<double> lifetimes;
    for (std::size_t i = 0; i < effect.emitters.size(); ++i) {
        const Emitter& emitter = effect.emitters[i];
        EmitterBuilder builder{compiled.emitters[i], detail, emitter.bind};
        compileLook(builder, emitter.look);
        compileForm(builder, emitter);
        compileMaterial(builder, emitter.look);
        compileSimulation(builder, emitter);
        compileOutline(builder, emitter.look);
        builder.features.fogsFragments = needsFogInFragments(builder.features);
        findRecordedFeatures(builder.features, effect, i);
        builder.emitter.salt = saltFor(emitter, i);
        resolveBindings(compiled, i, emitter, builder.writer);
        lifetimes.push_back(longestLifetime(EmitterView(builder.emitter), Placement{}));
    }

    const Population population(effect, std::move(lifetimes));
    for (std::size_t i = 0; i < effect.emitters.size(); ++i) {
        if (effect.emitters[i].spawn.from) continue;
        compiled.trees.push_back({.isSpecialized = needsOwnPrograms(effect, population, i)});
        addSubtree(compiled, effect, population, {i});
    }
    for (CompiledEmitter& emitter : compiled.emitters) packFeatures(emitter.features, emitter.values.settings);
    for (std::size_t i = 0; i < effect.emitters.size() && detail == Detail::Whole; ++i)
        compiled.emitters[i].render.maySplat = maySplat(compiled, i, population.lifetimeOf(i));
    return compiled;
}

}  // namespace spindrift
