#include "compose/drift.hpp"

#include <algorithm>

namespace spindrift {

bool onlyFlies(const glsl::Features& features) {
    const bool keepsNoMore = features.recordTexels == (features.traitsTexel > 0 ? 3 : 2);
    return keepsNoMore && !features.isRibbon && !features.pullVaries && !features.hasMorph;
}

std::optional<glsl::Drift> driftOf(const glsl::Span& span, const glsl::MotionSettings& motion) {
    if (motion.drag.start.x != motion.drag.start.y) return std::nullopt;
    const float drag = std::max(motion.drag.start.x, 0.0F);
    glm::vec3 pull = motion.gravity + drag * motion.wind;
    if (span.isLocal != 0)
        pull = 0.5F * (glm::mat3(span.transformBefore) * pull + glm::mat3(span.transformAfter) * pull);

    const float seconds = static_cast<float>(std::min(span.stepTicks, span.motionTicks)) / glsl::ticksPerSecond;
    return glsl::Drift{span.source + span.offset, span.stepTicks, glsl::Maths().dragIntegrals(drag, seconds), pull,
                       drag};
}

}  // namespace spindrift
