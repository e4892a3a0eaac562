#include "compiler/shaders/permutation.hpp"

#include "compiler/analysis/emitter_view.hpp"
#include "compiler/attributes.hpp"
#include "compiler/shaders/shader_files.hpp"

#include <algorithm>
#include <bit>
#include <set>

namespace spindrift {
namespace {

constexpr std::size_t leastUniformExtras = 64;
/// GL promises uniform blocks of 16 KB.
constexpr std::size_t mostUniformExtras = 1024 - glsl::texelsOf<glsl::Settings>;

/// Parameters give each instance its own block, and only the table has room for all of those.
bool needsTable(const CompiledEmitter& emitter) {
    return emitter.overrideOffset || emitter.values.extras.size() > mostUniformExtras;
}

/// A shared program has the common modules that are only arithmetic. Those from `firstRare` on, and those that read
/// grids, meshes or the scene, are not worth their time to compile, so it has them only if the emitter does. Most
/// small emitters that collide at all meet only planes, so those are the only common colliders.
std::vector<ModuleUse> sharedModules(std::span<const ModuleFile> files, const std::vector<ModuleUse>& own,
                                     std::size_t firstRare = std::variant_npos) {
    std::vector<ModuleUse> modules;
    for (std::uint32_t type = 0; type < files.size(); ++type) {
        const bool isUsed =
            std::any_of(own.begin(), own.end(), [type](const ModuleUse& use) { return use.type == type; });
        if (isUsed || !(type >= firstRare || files[type].readsBulkData || files[type].readsScene))
            modules.push_back({type});
    }
    return modules;
}

/// Whether an emitter has colliders, all of which stand in this space.
bool collidesOnlyIn(Space space, const EmitterView& emitter) {
    for (int i = 0; i < emitter.features.colliderCount; ++i) {
        if ((emitter.collider(i).isLocal != 0) != (space == Space::Local)) return false;
    }
    return emitter.features.hasColliders;
}

Permutation mixingPermutationOf(const CompiledEmitter& emitter) {
    const glsl::DynamicFeatures dynamic = dynamicInDrawing(emitter.features);
    return {.kind = ProgramKind::DrawParticles,
            .constants = constantsAmong(emitter.features, dynamic),
            .dynamic = dynamic,
            .isShared = true,
            .readsTable = true,
            .shadesFromTable = true};
}

/// A ribbon with a strip is shaded as its emitter's particles are, and has nothing of their form.
void drawAsBand(Permutation& draw, const Strip& strip) {
    glsl::Features& features = draw.constants;
    features.band = glsl::bandRibbon;
    features.isMesh = features.liesInScreen = features.isSorted = features.addsUnderAlphaBlend = false;
    features.writesDepth = draw.dynamic.bandIsFlat = draw.dynamic.bandTiles = false;
    features.bandIsFlat = strip.normal.has_value();
    features.bandTiles = strip.fit == TextureFit::Tile;
}

}  // namespace

bool spritesAreFlat(const Permutation& permutation, const ShaderTarget& target) {
    return target.dialect == Dialect::Gl330 && permutation.kind == ProgramKind::DrawParticles &&
           permutation.constants.band == glsl::bandNone && !permutation.constants.isMesh && !permutation.dynamic.isMesh;
}

std::size_t uniformExtrasOf(const CompiledEmitter& emitter) {
    return std::clamp(std::bit_ceil(emitter.values.extras.size()), leastUniformExtras, mostUniformExtras);
}

Permutation stepPermutation(const CompiledEffect& effect, const EmitterTree& tree, const TreeNode& node) {
    const CompiledEmitter& emitter = effect.emitters[node.emitter];
    const glsl::Features& features = emitter.features;
    Permutation step{.kind = node.isRibbon ? ProgramKind::StepRibbons : ProgramKind::Step,
                     .isShared = !tree.isSpecialized,
                     .readsTable = !tree.isSpecialized || needsTable(emitter)};
    if (!step.readsTable) step.uniformExtras = uniformExtrasOf(emitter);
    if (node.isRibbon) {
        step.constants.recordTexels = static_cast<int>(node.recordTexels);
        step.constants.parentLayout = features.recordLayout;
        step.constants.parentTexels = features.recordTexels;
    } else if (tree.isSpecialized) {
        step.constants = features;
        step.constants.collidesInOwnSpace = collidesOnlyIn(effect.emitters[tree.root()].space, EmitterView(emitter));
        step.modules = emitter.modules;
        step.hooks = simulationHooks(emitter.hooks);
    } else {
        const glsl::Features tier = tierOf(features);
        step.dynamic = dynamicInSimulation(tier);
        step.constants = constantsAmong(tier, step.dynamic);
        step.modules.shapes = sharedModules(shapeFiles(), emitter.modules.shapes, Shape(ArcShape()).index());
        if (step.dynamic.forceCount) step.modules.forces = sharedModules(forceFiles(), emitter.modules.forces);
        if (features.hasColliders) {
            step.modules.colliders =
                sharedModules(colliderFiles(), emitter.modules.colliders, Collider(SphereCollider()).index());
        }
    }
    return step;
}

Permutation survivorPermutation(Permutation step) {
    step.constants.survivorsOnly = true;
    return step;
}

Permutation anySpacePermutation(Permutation step) {
    step.constants.collidesInOwnSpace = false;
    return step;
}

Permutation drawPermutation(const CompiledEffect& effect, const EmitterTree& tree, const TreeNode& node) {
    const CompiledEmitter& emitter = effect.emitters[node.emitter];
    if (canMix(emitter) && !tree.isSpecialized && !node.isRibbon) return mixingPermutationOf(emitter);
    Permutation draw{.kind = node.isRibbon ? ProgramKind::DrawRibbons : ProgramKind::DrawParticles,
                     .isShared = !tree.isSpecialized,
                     .readsTable = needsTable(emitter),
                     .uniformExtras = uniformExtrasOf(emitter)};
    if (draw.isShared) draw.dynamic = dynamicInDrawing(emitter.features);
    draw.constants = constantsAmong(emitter.features, draw.dynamic);
    if (node.isRibbon && !emitter.render.ribbonStrip) return draw;
    if (node.isRibbon) drawAsBand(draw, *emitter.render.ribbonStrip);
    draw.shadesFromTable = emitter.features.hasMaterial &&
                           (emitter.render.hasBoundMaterial || emitter.values.extras.size() > mostUniformExtras);
    draw.hooks = shadingHooks(emitter.hooks);
    return draw;
}

Permutation splatPermutation(Permutation draw, const CompiledEmitter& emitter) {
    draw.kind = ProgramKind::Splat;
    draw.constants = emitter.features;
    draw.dynamic = {};
    draw.isShared = false;
    draw.readsTable |= draw.shadesFromTable;
    return draw;
}

bool canMix(const CompiledEmitter& emitter) {
    const glsl::Features& features = emitter.features;
    return features.isSorted && !features.hasShadeHook && !features.hasMask && features.band == glsl::bandNone &&
           !(features.isMesh && emitter.bulkData.size() > mostDataInTable);
}

std::optional<Permutation> mixingPermutation(std::span<const CompiledEffect* const> effects) {
    std::vector<Permutation> members;
    std::set<std::size_t> textures;
    for (const CompiledEffect* effect : effects) {
        for (const CompiledEmitter& emitter : effect->emitters) {
            if (!canMix(emitter)) continue;
            members.push_back(mixingPermutationOf(emitter));
            if (emitter.render.textureHash != 0) textures.insert(emitter.render.textureHash);
        }
    }
    if (members.size() < 2) return {};
    Permutation all = members.front();
    for (const Permutation& each : members) widenFeatures(all.constants, all.dynamic, each.constants, each.dynamic);
    if (textures.size() > 1) {
        all.constants.textureSlots = static_cast<int>(std::min(std::bit_ceil(textures.size()), limits::mixedTextures));
    }
    return all;
}

Permutation utilityPermutation(ProgramKind kind) {
    Permutation utility{kind};
    utility.constants.recordLayout = glsl::layoutFor({});
    return utility;
}

}  // namespace spindrift
