#include "resources/program_cache.hpp"

#include "gl/program.hpp"

#include <array>

namespace spindrift {
namespace {

constexpr std::size_t programsWorthKeeping = 64;
constexpr std::array<gl::Binding, 9> samplers{{{"sd_records", recordsUnit},
                                               {"sd_bulkData", bulkDataUnit},
                                               {"sd_parentRecords", parentsOrOrderUnit},
                                               {"sd_sortOrder", parentsOrOrderUnit},
                                               {"sd_emitterTable", emitterTableUnit},
                                               {"sd_spriteTexture", spriteUnit},
                                               {"sd_sceneDepth", sceneDepthUnit},
                                               {"sd_frames", framesOrRowsUnit},
                                               {"sd_sortedRows", framesOrRowsUnit}}};
constexpr std::array<gl::Binding, 2> blocks{{{"sd_EmitterBlock", emitterBinding}, {"sd_CameraBlock", cameraBinding}}};

}  // namespace

Result<Program> ProgramCache::get(const Permutation& permutation) {
    for (const auto& [requested, found] : recent_) {
        if (requested != permutation) continue;
        if (Program program = found.lock()) return program;
    }
    Result<Program> program = link(permutation);
    if (program) recent_.emplace_front(permutation, *program);
    if (recent_.size() > programsWorthKeeping) recent_.pop_back();
    return program;
}

Result<Program> ProgramCache::link(const Permutation& permutation) {
    const ShaderTarget target{gl_.has.dialect, gl_.has.texelsPerRow, gl_.workarounds.omitsPosition, gl_.colorSpace};
    const auto [shaders, captured] = assembleProgram(permutation, target);
    std::string source = shaders.vertex + shaders.fragment;
    if (const auto found = bySource_.find(source); found != bySource_.end()) return found->second;

    Result<gl::ProgramName> linked = gl::linkProgram(
        gl_, {shaders.vertex, shaders.fragment, captured, samplers, blocks, !permutation.hooks.empty()});
    if (!linked && !permutation.hooks.empty()) return hookErrors(linked.message(), permutation.hooks);
    if (!linked) return Error{ErrorCode::Shader, "", linked.errors().front().message, shaders.name};
    if (bySource_.size() >= programsWorthKeeping) {
        std::erase_if(bySource_, [](const auto& entry) { return entry.second.use_count() == 1; });
    }
    return bySource_[std::move(source)] = std::make_shared<LinkedProgram>(LinkedProgram{std::move(*linked)});
}

}  // namespace spindrift
