#pragma once

#include "compiler/analysis/emitter_view.hpp"
#include "scheduler/instance_frame.hpp"
#include "scheduler/phase.hpp"

namespace spindrift {

/// What one instance remembers of an emitter's earlier values, so that changing them is a motion and not a jump.
class EmitterHistory {
public:
    Phase follow;  ///< It is in degrees.
    Phase morph;   ///< It is in legs.
    std::vector<Phase> forceClocks;

    /// Takes in the values for an update, which hold from `now` on.
    void note(const EmitterView& emitter, const InstanceFrame& frame, double now);

    /// Gives the greatest speed at which a parameter moves a collider's surface during the update.
    float colliderSpeed() const { return colliderSpeed_; }
    /// Gives a collider's motion in a step of the update that ends at this time.
    glsl::ColliderMotion motionOf(int collider, const InstanceFrame& frame, double time) const;

private:
    std::vector<Interpolated<glm::vec4>> poses_;
    float colliderSpeed_ = 0;
};

}  // namespace spindrift
