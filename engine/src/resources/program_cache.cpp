#include "resources/program_cache.hpp"

#include <algorithm>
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
                                                      {"sd_targetDepth", targetDepthUnit},
                                                      {"sd_layerColor", layerColorUnit},
                                                      {"sd_layerDepth", layerDepthUnit},
                                                      {"sd_splatSums", recordsUnit},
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

}  // namespace

Result<Program> ProgramCache::get(const Permutation& permutation) {
    ProgramRequest request = start(permutation);
    return finish(request);
}

std::vector<Program> ProgramCache::prefetch(std::span<const Permutation> permutations) {
    std::vector<ProgramRequest> requests;
    for (const Permutation& permutation : permutations) requests.push_back(start(permutation, requests));
    std::vector<Program> programs;
    for (ProgramRequest& request : requests) {
        if (!request.program && !request.linking) continue;
        if (const Result<Program> program = finish(request)) programs.push_back(*program);
    }
    return programs;
}

ProgramRequest ProgramCache::start(const Permutation& permutation) {
    return start(permutation, {});
}

ProgramRequest ProgramCache::start(const Permutation& permutation, std::span<const ProgramRequest> underWay) {
    ProgramRequest request{permutation};
    for (const auto& [requested, found] : recent_) {
        if (requested == permutation) request.program = found.lock();
        if (request.program) return request;
    }
    const ShaderTarget target{.dialect = gl_.has.dialect,
                              .texelsPerRow = gl_.has.texelsPerRow,
                              .omitsPosition = gl_.workarounds.omitsPosition,
                              .colorSpace = gl_.colorSpace,
                              .textureBuffersAsExtension = gl_.has.textureBuffersAsExtension,
                              .exitsEarly = gl_.workarounds.exitsEarly};
    const auto [shaders, captured, compute] = assembleProgram(permutation, target);
    request.name = shaders.name;
    request.source = shaders.vertex + shaders.fragment + compute;
    const auto isSame = [&](const ProgramRequest& other) { return other.source == request.source; };
    if (const auto found = bySource_.find(request.source); found != bySource_.end()) {
        request.program = found->second;
        remember(request);
    } else if (std::any_of(underWay.begin(), underWay.end(), isSame)) {
        return request;
    } else if (!compute.empty()) {
        request.linking.emplace(gl_, compute);
    } else {
        request.linking.emplace(gl_, shaders.vertex, shaders.fragment, captured);
    }
    return request;
}

Result<Program> ProgramCache::finish(ProgramRequest& request) {
    if (request.program) return request.program;
    const std::vector<Hook>& hooks = request.permutation.hooks;
    Result<gl::Executable> linked =
        std::move(*request.linking).finish({samplers, blocks, "sd_drawRange", "sd_arguments", !hooks.empty()});
    request.linking.reset();
    if (!linked && !hooks.empty()) return hookErrors(linked.message(), hooks);
    if (!linked) return Error{ErrorCode::Shader, "", linked.errors().front().message, request.name};

    if (bySource_.size() >= programsWorthKeeping) {
        std::erase_if(bySource_, [](const auto& entry) { return entry.second.use_count() == 1; });
    }
    // Another load may have finished the same source meanwhile.
    Program& cached = bySource_[std::move(request.source)];
    const int textureSlots = std::max(request.permutation.constants.textureSlots, 1);
    const bool mayDistort = request.permutation.constants.distorts || request.permutation.dynamic.distorts;
    if (!cached)
        cached = std::make_shared<LinkedProgram>(
            LinkedProgram{std::move(*linked), textureSlots, !hooks.empty(), mayDistort});
    request.program = cached;
    remember(request);
    return request.program;
}

void ProgramCache::remember(const ProgramRequest& request) {
    recent_.emplace_front(request.permutation, request.program);
    if (recent_.size() > programsWorthKeeping) recent_.pop_back();
}

}  // namespace spindrift
