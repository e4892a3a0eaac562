#include "compiler/analysis/bounds_padding.hpp"

#include "compiler/modules.hpp"

namespace spindrift {

BoundsPadding paddingFor(const EmitterView& emitter, const Placement& placement, const Bounds& birthplaces) {
    glsl::Modules modules(emitter.values.extras.data(), emitter.compiled.bulkData.data());
    BoundsPadding padding;
    // A hook may do anything. And seen from a local placement, what stands in the world may be anywhere.
    bool isKnown = !emitter.features.hasBirthHook && !emitter.features.hasUpdateHook;

    for (int i = 0; i < emitter.features.forceCount; ++i) {
        const glsl::ModuleHeader header = emitter.force(i);
        const bool isCarried = header.isLocal != 0;
        isKnown = isKnown && (isCarried || !placement.isLocal);
        const float greatest =
            modules.visitForce(header, [&](const auto& force) { return modules.greatestAcceleration(force); });
        padding.acceleration +=
            greatest * (isCarried ? placement.scale() : 1) * emitter.greatestFactor(glsl::modulatesForces);
    }

    for (int i = 0; i < emitter.features.colliderCount; ++i) {
        const glsl::ModuleHeader header = emitter.collider(i);
        if (header.response == glsl::responseDie) continue;
        const bool isCarried = header.isLocal != 0;
        isKnown = isKnown && (isCarried || !placement.isLocal);
        glm::mat4 worldFromCollider = isCarried ? placement.worldFromLocal : glm::mat4(1);
        if (!isCarried) worldFromCollider[3] = {placement.worldOffset, 1};
        const Bounds places = transformed(birthplaces, inverseOrZero(worldFromCollider));
        const glsl::Maths::Box landing = modules.visitCollider(header, [&](const auto& collider) {
            return modules.landingOf(collider, {places.min, places.max}, header.side);
        });
        const Bounds both = merged(birthplaces, transformed({landing.least, landing.greatest}, worldFromCollider));
        padding.distance += glm::distance(both.min, both.max) + header.margin * scaleOf(worldFromCollider);
        // A perfect bounce off a moving wall adds twice the wall's speed.
        const float speed =
            (isCarried ? placement.emitterSpeed : 0) + placement.colliderSpeed * scaleOf(worldFromCollider);
        padding.speed = std::max(padding.speed, 2 * speed);
    }
    if (!isKnown) padding.distance = unbounded;
    return padding;
}

}  // namespace spindrift
