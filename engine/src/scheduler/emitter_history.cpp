#include "scheduler/emitter_history.hpp"

#include "compiler/modules.hpp"

namespace spindrift {

void EmitterHistory::note(const EmitterView& emitter, const InstanceFrame& frame, double now) {
    const SchedulerSettings& settings = emitter.values.scheduler;
    follow.setRate(settings.followSpeed, now);
    morph.setRate(1 / (settings.morphHold + settings.morphDuration), now);

    glsl::Modules modules(emitter.values.extras.data(), emitter.compiled.bulkData.data());
    forceClocks.resize(emitter.features.forceCount);
    for (int i = 0; i < emitter.features.forceCount; ++i) {
        const auto rateOf = [&](const auto& force) { return modules.clockRateOf(force); };
        forceClocks[i].setRate(modules.visitForce(emitter.force(i), rateOf), now);
    }

    // Only a parameter moves a collider. An edit puts it in its new place at once.
    const bool continues = poses_.size() == static_cast<std::size_t>(emitter.features.colliderCount);
    const double seconds = frame.end - frame.moveStart;
    poses_.resize(emitter.compiled.overrideOffset ? emitter.features.colliderCount : 0, Interpolated(glm::vec4(0)));
    colliderSpeed_ = 0;
    for (std::size_t i = 0; i < poses_.size(); ++i) {
        const auto poseOf = [&](const auto& collider) { return modules.poseOf(collider); };
        poses_[i].settle();
        poses_[i].isPlaced = continues && seconds > 0;
        poses_[i].set(modules.visitCollider(emitter.collider(static_cast<int>(i)), poseOf));
        if (!poses_[i].moves()) continue;
        const glm::vec4 way = poses_[i].after - poses_[i].before;
        const double speed = (glm::length(glm::vec3(way)) + std::abs(way.w)) / seconds;
        colliderSpeed_ = std::max(colliderSpeed_, static_cast<float>(speed));
    }
}

glsl::ColliderMotion EmitterHistory::motionOf(int collider, const InstanceFrame& frame, double time) const {
    const glm::vec4 way = poses_[collider].after - poses_[collider].before;
    const float perSecond = time > frame.moveStart ? static_cast<float>(1 / (frame.end - frame.moveStart)) : 0;
    return {way * (frame.progressAt(time) - 1), way * perSecond};
}

}  // namespace spindrift
