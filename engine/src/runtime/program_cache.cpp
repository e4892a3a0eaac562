#include "runtime/program_cache.hpp"

#include "gl/program.hpp"

#include <array>

namespace spindrift {
namespace {

constexpr std::size_t programsWorthKeeping = 64;
constexpr std::array<gl::Binding, 8> samplers{{{"records", recordsUnit},
                                               {"parents", parentsUnit},
                                               {"table", tableUnit},
                                               {"tunings", tuningsUnit},
                                               {"image", imageUnit},
                                               {"sceneDepth", depthUnit},
                                               {"rows", rowsUnit},
                                               {"order", orderUnit}}};
constexpr std::array<gl::Binding, 2> blocks{{{"EmitterBlock", emitterBinding}, {"CameraBlock", cameraBinding}}};

}  // namespace

Result<Program> ProgramCache::get(const ProgramSource& source) {
    const ShaderSource& shaders = source.shaders;
    std::string key = shaders.vertex + shaders.fragment;
    if (const auto found = programs_.find(key); found != programs_.end()) return found->second;

    Result<gl::ProgramName> linked =
        gl::linkProgram(gl_, {shaders.vertex, shaders.fragment, source.captured, samplers, blocks});
    if (!linked && !source.hooks.empty()) return hookErrors(linked.message(), source.hooks);
    if (!linked) return Error{ErrorCode::Shader, "", linked.errors().front().message, shaders.name};
    if (programs_.size() >= programsWorthKeeping) {
        std::erase_if(programs_, [](const auto& entry) { return entry.second.use_count() == 1; });
    }
    return programs_[std::move(key)] = std::make_shared<const gl::ProgramName>(std::move(*linked));
}

Result<Program> ProgramCache::get(Compose compose, const Structure& structure) {
    for (const Request& request : recent_) {
        if (request.compose != compose || request.structure != structure) continue;
        if (Program program = request.program.lock()) return program;
    }
    Result<Program> program = get(compose(structure, target()));
    if (program) recent_.push_front({compose, structure, *program});
    if (recent_.size() > programsWorthKeeping) recent_.pop_back();
    return program;
}

}  // namespace spindrift
