#include "scheduler/bounds_tracker.hpp"

#include <cmath>

namespace spindrift {
namespace {

/// No vector is lengthened by more than this factor. It is exact for a rotation with a scale.
float greatestStretch(const glm::mat3& m) {
    const glm::mat3 squared = glm::transpose(m) * m;
    const glm::vec3 sums = glm::abs(squared[0]) + glm::abs(squared[1]) + glm::abs(squared[2]);
    return std::sqrt(std::max({sums.x, sums.y, sums.z}));
}

bool isInTheSamePlace(const Placement& a, const Placement& b) {
    return a.worldFromLocal == b.worldFromLocal && a.stageSize == b.stageSize && a.origins.min == b.origins.min &&
           a.origins.max == b.origins.max && a.emitterSpeed == b.emitterSpeed && a.colliderSpeed == b.colliderSpeed &&
           a.burstScale == b.burstScale && a.burstSpeed == b.burstSpeed;
}

/// Moves a box, and widens it by what floats may round away there.
void shiftBox(Bounds& box, const glm::dvec3& offset) {
    box = {shifted(box.min, offset), shifted(box.max, offset)};
    const glm::vec3 rounding = std::numeric_limits<float>::epsilon() * glm::max(-box.min, box.max);
    box = {box.min - rounding, box.max + rounding};
}

/// Bounds how far a change of transform moves the centre or the axis of any orbit.
float orbitShift(const TreeContext& context, const glm::mat4& change) {
    constexpr float shortestLever = 1e-6F;  // A turn counts as a shift even for an orbit about the origin.
    float shift = 0;
    for (const TreeNode& node : context.tree.nodes) {
        const EmitterView emitter = context.effect[node.emitter];
        if (!emitter.features.hasOrbit) continue;
        const float lever = std::max(glm::length(emitter.settings.orbit.center), shortestLever);
        shift = std::max(shift, glm::length(glm::vec3(change[3])) + 2 * greatestStretch(change) * lever);
    }
    return shift;
}

bool feelsGravityOrWind(const TreeContext& context) {
    return std::any_of(context.tree.nodes.begin(), context.tree.nodes.end(), [&](const TreeNode& node) {
        const glsl::MotionSettings& motion = context.effect[node.emitter].settings.motion;
        return motion.gravity != glm::vec3(0) || motion.wind != glm::vec3(0);
    });
}

}  // namespace

BoundsTracker::Conditions BoundsTracker::conditionsOf(const TreeContext& context) {
    const InstanceFrame& frame = context.frame;
    Conditions conditions{.placement = frame.placementOf(context.root()), .revision = frame.revision};
    Placement& placement = conditions.placement;
    glm::mat4 fromWorld(1);
    if (context.isLocal()) {
        fromWorld = inverseOrZero(frame.worldFromLocal.after);
        placement = {.stageSize = frame.stageSize,
                     .burstScale = frame.burstScale,
                     .burstSpeed = frame.burstSpeed * greatestStretch(fromWorld),
                     .isLocal = true};
        if (feelsGravityOrWind(context)) placement.gravityTransform = fromWorld;
    }
    const auto addOrigin = [&](const glm::vec3& position) {
        const glm::vec3 origin = fromWorld * glm::vec4(position, 1) - placement.worldFromLocal[3];
        placement.origins = merged(placement.origins, {origin, origin});
    };
    if (frame.followsPointer(context.root().compiled)) {
        addOrigin(frame.pointer.before);
        addOrigin(frame.pointer.after);
    }
    for (const LoggedBurst& logged : context.bursts) {
        if (context.owns(logged) && logged.burst.position) addOrigin(*logged.burst.position);
    }
    // A move may start from a teleport, and a turn leaves the straight line between its ends.
    if (const auto& [before, after, isPlaced] = frame.worldFromLocal; before != after && !context.isLocal()) {
        addOrigin(before[3]);
        conditions.turn = greatestStretch(after - before) / std::max(placement.scale(), glsl::Maths().tinyLength);
    }
    return conditions;
}

void BoundsTracker::measure(const TreeContext& context, bool tightly) {
    const Placement& placement = conditions_->placement;
    envelope_ = {};
    places_.reset();
    for (const TreeNode& node : context.tree.nodes) {
        if (node.isRibbon) continue;
        const BirthBounds births = birthBounds(context.effect, node.emitter, placement, age_);
        envelope_.include(context.effect, node.emitter, births, age_, greatestStretch(placement.gravityTransform));
        if (!tightly) continue;
        const Bounds places = particleBounds(context.effect, node.emitter, births, age_);
        places_ = merged(places_.value_or(places), places);
    }
    const glm::vec3 origin = placement.worldFromLocal[3];
    const float arm = glm::length(glm::max(origin - envelope_.starts.min, envelope_.starts.max - origin));
    envelope_.starts = padded(envelope_.starts, conditions_->turn * arm);
    envelope_.speed *= 1 + conditions_->turn;
    envelope_.offsets *= 1 + conditions_->turn;
}

void BoundsTracker::note(const TreeContext& context, float colliderSpeed, double now, double horizon) {
    const double end = context.frame.end;
    Conditions next = conditionsOf(context);
    next.placement.colliderSpeed = colliderSpeed;
    const Conditions last = conditions_.value_or(next);
    const bool hasMoved = !isInTheSamePlace(next.placement, last.placement) || next.turn != last.turn;
    const float shift = orbitShift(context, next.placement.worldFromLocal - last.placement.worldFromLocal);
    const bool unsettles = next.revision != last.revision ||
                           next.placement.gravityTransform != last.placement.gravityTransform || shift > 0 ||
                           next.turn > 0 || (hasMoved && horizon == never);
    if (unsettles) unsettledUntil_ = end + horizon;

    // Immortals are bounded up to a power of two of their age, so that the box is seldom worked out again.
    const double age = horizon == never ? std::exp2(std::ceil(std::log2(end + 1))) : horizon;
    const bool isStale = !conditions_ || hasMoved || unsettles || age != age_ || !places_;
    conditions_ = next;
    age_ = age;
    if (isStale) measure(context, !unsettles);

    recentOrbitTravel_.note(orbitTravel_, now, horizon);
    orbitTravel_ += shift;
    recentEnvelope_.note(envelope_, now, horizon);
    if (places_) recentPlaces_.note(*places_, now, horizon);
    box_ = end > unsettledUntil_
               ? recentPlaces_.value()
               : recentEnvelope_.value().box(std::min(horizon, end), orbitTravel_ - recentOrbitTravel_.value());
    if (context.tree.wraps) widenForWrapping(context);
    if (context.isLocal()) noteTrails(context, now);
}

/// Along an axis that wraps, a lone emitter is within its volume. Children may have been left anywhere.
void BoundsTracker::widenForWrapping(const TreeContext& context) {
    glm::vec3 center = context.frame.wrapCenter();
    if (context.isLocal()) center = inverseOrZero(context.frame.worldFromLocal.after) * glm::vec4(center, 1);
    for (const TreeNode& node : context.tree.nodes) {
        const EmitterView emitter = context.effect[node.emitter];
        const glm::vec3 size = emitter.settings.motion.wrapSize;
        const bool isKnown = context.tree.nodes.size() == 1 && emitter.settings.look.facing.stretch == 0;
        for (int i = 0; i < 3; ++i) {
            if (size[i] == 0) continue;
            box_.min[i] = center[i] - (isKnown ? 0.5F * size[i] : unbounded);
            box_.max[i] = center[i] + (isKnown ? 0.5F * size[i] : unbounded);
        }
    }
}

void BoundsTracker::noteTrails(const TreeContext& context, double now) {
    float longest = 0;
    for (const TreeNode& node : context.tree.nodes) {
        if (context.trailsInWorld(node))
            longest = std::max(longest, *context.effect[node.emitter].compiled.ribbonDuration);
    }
    if (longest == 0) return;
    const auto& [before, after, isPlaced] = context.frame.worldFromLocal;
    const float swing = greatestStretch(after - before) * glm::length(glm::max(-box_.min, box_.max));
    // A ribbon's last piece reaches to a point that may be twice its duration old.
    recentTrails_.note(padded(merged(transformed(box_, before), transformed(box_, after)), swing), now, 2 * longest);
}

void BoundsTracker::shiftTrails(const glm::dvec3& offset) {
    recentTrails_.change([&](Bounds& box) { shiftBox(box, offset); });
}

void BoundsTracker::shiftOrigin(const glm::dvec3& offset) {
    shiftTrails(offset);
    if (!conditions_ || conditions_->placement.isLocal) return;
    shiftPlace(conditions_->placement.worldFromLocal, offset);
    shiftBox(box_, offset);
    shiftBox(envelope_.starts, offset);
    if (places_) shiftBox(*places_, offset);
    recentPlaces_.change([&](Bounds& box) { shiftBox(box, offset); });
    recentEnvelope_.change([&](Envelope& envelope) { shiftBox(envelope.starts, offset); });
}

}  // namespace spindrift
