#include "effect/cpu_mode_rules.hpp"

namespace spindrift {

Errors refusalsOfCpuMode(const Effect& effect) {
    Errors errors;
    for (std::size_t i = 0; i < effect.emitters.size(); ++i) {
        const auto refuse = [&](bool isPresent, const std::string& key, const std::string& what) {
            if (!isPresent) return;
            errors.push_back({ErrorCode::Unsupported, "emitters[" + std::to_string(i) + "]." + key,
                              "CPU mode cannot run " + what + "; use GPU mode"});
        };
        const Emitter& emitter = effect.emitters[i];
        refuse(emitter.hooks.birth.has_value(), "hooks.birth", "a GLSL hook");
        refuse(emitter.hooks.update.has_value(), "hooks.update", "a GLSL hook");
        refuse(emitter.hooks.shade.has_value(), "hooks.shade", "a GLSL hook");
        for (std::size_t c = 0; c < emitter.motion.colliders.size(); ++c) {
            refuse(std::holds_alternative<DepthCollider>(emitter.motion.colliders[c]),
                   "motion.colliders[" + std::to_string(c) + "]", "a depth collider");
        }
    }
    return errors;
}

}  // namespace spindrift
