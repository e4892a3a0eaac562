#include "compiler/shaders/programs.hpp"

#include "compiler/attributes.hpp"
#include "compiler/compile.hpp"
#include "compiler/shaders/assembler.hpp"

#include <array>

namespace spindrift {
namespace {

constexpr std::array texelOutputs{"sd_captured0",  "sd_captured1",  "sd_captured2",  "sd_captured3",
                                  "sd_captured4",  "sd_captured5",  "sd_captured6",  "sd_captured7",
                                  "sd_captured8",  "sd_captured9",  "sd_captured10", "sd_captured11",
                                  "sd_captured12", "sd_captured13", "sd_captured14", "sd_captured15"};
constexpr std::array countOutputs{"sd_aliveCount"};

static_assert(std::string_view(countOutputs[0]).starts_with(globalPrefix));
static_assert(texelOutputs.size() == glsl::mostRecordTexels);

}  // namespace

ProgramSource assembleProgram(const Permutation& permutation, const ShaderTarget& target) {
    const auto capturing = [&](const char* vertex, std::span<const char* const> captured) {
        return ProgramSource{
            {vertex, assembleShader(vertex, ShaderStage::Vertex, permutation, permutation.hooks, target),
             assembleShader("gpu/no_fragments.frag", ShaderStage::Fragment, {}, {}, target)},
            captured};
    };
    const auto drawing = [&](const char* vertex, const char* fragment) {
        return ProgramSource{{vertex, assembleShader(vertex, ShaderStage::Vertex, permutation, {}, target),
                              assembleShader(fragment, ShaderStage::Fragment, permutation, permutation.hooks, target)}};
    };
    const auto computing = [&](const char* file) {
        return ProgramSource{{file, {}, {}}, {}, assembleShader(file, ShaderStage::Compute, permutation, {}, target)};
    };
    const auto texels = [](int count) { return std::span(texelOutputs).first(count); };
    switch (permutation.kind) {
        case ProgramKind::Step:
            return capturing("simulate/step.vert", texels(permutation.constants.recordTexels));
        case ProgramKind::StepRibbons:
            return capturing("simulate/step_ribbon.vert", texels(permutation.constants.recordTexels));
        case ProgramKind::DrawParticles:
            return drawing("render/sprite.vert", "render/sprite.frag");
        case ProgramKind::DrawRibbons:
            if (permutation.constants.ribbonIsBand) return drawing("render/ribbon_band.vert", "render/sprite.frag");
            return drawing("render/ribbon.vert", "render/ribbon.frag");
        case ProgramKind::SortKeys:
            return capturing("sort/keys.vert", texels(1));
        case ProgramKind::SortMerge:
            return capturing("sort/merge.vert", texels(1));
        case ProgramKind::SortScatter:
            return computing("sort/scatter.comp");
        case ProgramKind::Splat:
            return computing("render/splat.comp");
        case ProgramKind::ResolveSplats:
            return drawing("render/screen_pass.vert", "render/resolve_splats.frag");
        case ProgramKind::Upsample:
            return drawing("render/upsample.vert", "render/upsample.frag");
        case ProgramKind::AliveCount:
            break;
    }
    return capturing("simulate/alive_count.vert", countOutputs);
}

std::vector<ShaderSource> shaderSources(const Effect& effect, Dialect dialect) {
    constexpr int leastTextureSide = 2048;  // GLES 3.0 promises no more.
    const ShaderTarget target{dialect, dialect == Dialect::Es300 ? leastTextureSide : 0};
    std::vector<ShaderSource> sources{assembleProgram(utilityPermutation(ProgramKind::AliveCount), target).shaders};
    const CompiledEffect compiled = compile(effect, Detail::BoundsOnly);
    for (const EmitterTree& tree : compiled.trees) {
        for (const TreeNode& node : tree.nodes) {
            const auto add = [&](const Permutation& permutation) {
                ShaderSource& added = sources.emplace_back(assembleProgram(permutation, target).shaders);
                added.name = "emitters[" + std::to_string(node.emitter) + "] " + added.name;
            };
            const Permutation step = stepPermutation(compiled, tree, node);
            add(step);
            add(drawPermutation(compiled, tree, node));
            if (node.isRibbon) continue;
            if (tree.isSpecialized) add(survivorPermutation(step));
            if (step.constants.collidesInOwnSpace) add(anySpacePermutation(step));
            if (compiled.emitters[node.emitter].render.lowResolution) add(utilityPermutation(ProgramKind::Upsample));
            if (!compiled.emitters[node.emitter].features.isSorted) continue;
            add(utilityPermutation(ProgramKind::SortKeys));
            add(utilityPermutation(ProgramKind::SortMerge));
        }
    }
    if (const std::optional<Permutation> mixing = mixingPermutation({{&compiled}})) {
        sources.push_back(assembleProgram(*mixing, target).shaders);
    }
    return sources;
}

}  // namespace spindrift
