#include "resources/program_cache.hpp"

#include <array>

namespace spindrift {
namespace {

constexpr std::size_t programsWorthKeeping = 64;
constexpr auto samplers = std::to_array<gl::Binding>({{"sd_records", recordsUnit},
                                                      {"sd_bulkData", bulkDataUnit},
                                                      {"sd_parentRecords", parentsOrOrderUnit},
                                                      {"sd_sortOrder", parentsOrOrderUnit},
                                                      {"sd_emitterTable", emitterTableUnit},
                                                      {"sd_sceneDepth", sceneDepthUnit},
                                                      {"sd_frames", framesOrRowsUnit},
                                                      {"sd_sortedRows", framesOrRowsUnit},
                                                      {"hookTexture0", firstHookUnit},
                                                      {"hookTexture1", firstHookUnit + 1},
                                                      {"sd_maskTexture", maskUnit},
                                                      {"sd_sceneColor", sceneColorUnit},
                                                      {"sd_spriteTexture0", unitOfSprite(0)},
                                                      {"sd_spriteTexture1", unitOfSprite(1)},
                                                      {"sd_spriteTexture2", unitOfSprite(2)},
                                                      {"sd_spriteTexture3", unitOfSprite(3)},
                                                      {"sd_spriteTexture4", unitOfSprite(4)},
                                                      {"sd_spriteTexture5", unitOfSprite(5)},
                                                      {"sd_spriteTexture6", unitOfSprite(6)},
                                                      {"sd_spriteTexture7", unitOfSprite(7)}});
constexpr std::array<gl::Binding, 2> blocks{{{"sd_EmitterBlock", emitterBinding}, {"sd_CameraBlock", cameraBinding}}};

static_assert(unitOfSprite(limits::mixedTextures - 1) < maskUnit);

bool needsFurtherUnits(const Permutation& permutation) {
    const glsl::Features& features = permutation.constants;
    const bool shades = permutation.kind == ProgramKind::DrawParticles || features.band == glsl::bandRibbon;
    const bool hasTextures =
        features.textureSlots > 1 || features.hasMask || features.distorts || permutation.dynamic.distorts;
    return !permutation.hooks.empty() || (shades && hasTextures);
}

}  // namespace

Result<Program> ProgramCache::get(const Permutation& permutation) {
    ProgramRequest request = start(permutation);
    return finish(request);
}

ProgramRequest ProgramCache::start(const Permutation& permutation) {
    ProgramRequest request{permutation};
    for (const auto& [requested, found] : recent_) {
        if (requested == permutation) request.program = found.lock();
        if (request.program) return request;
    }
    const ShaderTarget target{gl_.has.dialect, gl_.has.texelsPerRow, gl_.workarounds.omitsPosition, gl_.colorSpace};
    const auto [shaders, captured] = assembleProgram(permutation, target);
    request.name = shaders.name;
    request.source = shaders.vertex + shaders.fragment;
    if (const auto found = bySource_.find(request.source); found != bySource_.end()) {
        request.program = found->second;
        remember(request);
    } else {
        request.linking.emplace(gl_, shaders.vertex, shaders.fragment, captured);
    }
    return request;
}

Result<Program> ProgramCache::finish(ProgramRequest& request) {
    if (request.program) return request.program;
    const std::vector<Hook>& hooks = request.permutation.hooks;
    Result<gl::ProgramName> linked = std::move(*request.linking).finish({samplers, blocks, !hooks.empty()});
    request.linking.reset();
    if (!linked && !hooks.empty()) return hookErrors(linked.message(), hooks);
    if (!linked) return Error{ErrorCode::Shader, "", linked.errors().front().message, request.name};

    if (bySource_.size() >= programsWorthKeeping) {
        std::erase_if(bySource_, [](const auto& entry) { return entry.second.use_count() == 1; });
    }
    // Another load may have finished the same source meanwhile.
    Program& cached = bySource_[std::move(request.source)];
    const int textureSlots = std::max(request.permutation.constants.textureSlots, 1);
    if (!cached)
        cached = std::make_shared<LinkedProgram>(
            LinkedProgram{std::move(*linked), textureSlots, needsFurtherUnits(request.permutation)});
    request.program = cached;
    remember(request);
    return request.program;
}

void ProgramCache::remember(const ProgramRequest& request) {
    recent_.emplace_front(request.permutation, request.program);
    if (recent_.size() > programsWorthKeeping) recent_.pop_back();
}

}  // namespace spindrift
