#include "compiler/analysis/support.hpp"

#include "compiler/modules.hpp"
#include "effect/directions.hpp"

#include <algorithm>

namespace spindrift {
namespace {

/// Widens the support of a set by all that the emitter's curves for a target can multiply it by.
float modulated(const EmitterView& emitter, int target, const glm::vec3& d, const auto& support) {
    if ((emitter.features.modulated & target) == 0) return support(d);
    const Range factors = emitter.factors(target);
    return std::max(support(factors.min * d), support(factors.max * d));
}

float offsetSupport(const EmitterView& emitter, const Placement& placement, const glm::vec3& d) {
    return modulated(emitter, glsl::modulatesShape, d,
                     [&](const glm::vec3& scaled) { return shapeSupport(emitter, placement.stageSize, scaled); });
}

float morphSupport(const EmitterView& emitter, const glm::vec3& d) {
    using Source = glsl::Modules::Source;
    const glsl::MorphSettings& morph = emitter.settings.motion.morph;
    float best = std::numeric_limits<float>::lowest();
    for (glsl::uint i = 0; i < morph.targets; ++i) {
        const auto target = glsl::load<Source>(&emitter.values.extras[morph.firstTarget + i * glsl::texelsOf<Source>]);
        best = std::max(best, glsl::Maths().boxSupport(target.least, target.greatest, d));
    }
    return best + morph.scatter * glm::length(d);
}

/// Widens the support of a set in the instance by all that a burst on demand can make of that set.
float inAnyBurst(const Placement& placement, const glm::vec3& local, const auto& support) {
    if (placement.burstScale == 0) return support(local);
    const Bounds box = boxOf(support);
    return std::max(support(local),
                    placement.burstScale * glm::length(glm::max(-box.min, box.max)) * glm::length(local));
}

}  // namespace

float shapeSupport(const EmitterView& emitter, const glm::vec2& stageSize, const glm::vec3& d) {
    glsl::Modules modules(emitter.values.extras.data(), emitter.compiled.bulkData.data());
    return modules.visitShape(emitter.shape(),
                              [&](const auto& shape) { return modules.supportOf(shape, d, stageSize); });
}

float birthplaceSupport(const EmitterView& emitter, const Placement& placement, const glm::vec3& d) {
    glsl::Maths maths;
    const glsl::BirthSettings& birth = emitter.settings.birth;
    const auto inInstance = [&](const glm::vec3& local) {
        return glm::dot(birth.position, local) + maths.discSupport(birth.followRadius, birth.followNormal, local) +
               (emitter.features.hasMorph ? morphSupport(emitter, local) : offsetSupport(emitter, placement, local));
    };
    return glm::dot(glm::vec3(placement.worldFromLocal[3]), d) +
           maths.boxSupport(placement.origins.min, placement.origins.max, d) +
           inAnyBurst(placement, placement.localMeasure(d), inInstance);
}

float launchSupport(const EmitterView& emitter, const Placement& placement, const glm::vec3& d) {
    constexpr float anyDirection = 0.5F;  // A spread of half a turn covers the sphere.
    glsl::Maths maths;
    const glsl::BirthSettings& birth = emitter.settings.birth;
    const float widest = std::min(birth.spread * emitter.greatestFactor(glsl::modulatesSpread), anyDirection);
    const float spread = emitter.features.aimsOutward ? anyDirection : widest;
    const float circling = maths.tau * std::abs(birth.followSpeed) * birth.followRadius * placement.scale();
    const float inherited = placement.inheritedSpeed + placement.burstSpeed +
                            std::abs(birth.inheritEmitterVelocity) * (placement.emitterSpeed + circling);
    const auto asWritten = [&](const glm::vec3& local) {
        return maths.fanSupport(birth.direction, spread, birth.fanNormal, birth.speed, local) +
               maths.boxSupport(birth.velocityMin, birth.velocityMax, local) +
               (birth.expansion != 0 ? offsetSupport(emitter, placement, birth.expansion * local) : 0);
    };
    const auto inInstance = [&](const glm::vec3& local) {
        return modulated(emitter, glsl::modulatesBirthSpeed, local, asWritten);
    };
    return inherited * glm::length(d) + inAnyBurst(placement, placement.localMeasure(d), inInstance);
}

bool Ballistics::actsAlong(const glm::vec3& axis) const {
    // The acceleration is linear in the drag, so what holds at both ends of the range holds between them.
    return isAlong(gravity + drag.min * wind, axis) && isAlong(gravity + drag.max * wind, axis);
}

}  // namespace spindrift
