#include "schedule/extent.hpp"

#include "effect/lifetime.hpp"

#include <glm/geometric.hpp>

#include <cmath>

namespace spindrift {
namespace {

/// At least the factor by which a matrix can lengthen a vector, and exactly that for a rotation with a scale.
float stretchOf(const glm::mat3& m) {
    const glm::mat3 squared = glm::transpose(m) * m;
    const glm::vec3 sums = glm::abs(squared[0]) + glm::abs(squared[1]) + glm::abs(squared[2]);
    return std::sqrt(std::max({sums.x, sums.y, sums.z}));
}

bool operator==(const Placement& a, const Placement& b) {
    return a.worldFromLocal == b.worldFromLocal && a.stageSize == b.stageSize && a.origins.min == b.origins.min &&
           a.origins.max == b.origins.max && a.emitterSpeed == b.emitterSpeed;
}

/// How far a change of transform moves the centre or the axis of any orbit.
float orbitShift(const Effect& effect, const Family& family, const glm::mat4& change) {
    float shift = 0;
    for (const Kin& kin : family.members) {
        const std::optional<Orbit>& orbit = effect.emitters[kin.emitter].motion.orbit;
        if (!orbit) continue;
        const float lever = std::max(glm::length(orbit->center), 1e-6F);
        shift = std::max(shift, glm::length(glm::vec3(change[3])) + 2 * stretchOf(change) * lever);
    }
    return shift;
}

}  // namespace

Extent::Conditions Extent::conditionsOf(const Effect& effect, const Family& family, const Journey& journey,
                                        std::span<const Demand> requests) {
    const Emitter& root = family.root(effect);
    Conditions conditions{.placement = journey.placementOf(root), .revision = journey.revision};
    Placement& placement = conditions.placement;
    glm::mat4 fromWorld(1);
    if (journey.isLocal(root)) {
        fromWorld = localFromWorld(journey.worldFromLocal.after);
        placement = {.stageSize = journey.stageSize, .isLocal = true};
        const bool pulled = std::any_of(family.members.begin(), family.members.end(), [&](const Kin& kin) {
            const Motion& motion = effect.emitters[kin.emitter].motion;
            return motion.gravity != glm::vec3(0) || motion.wind != glm::vec3(0);
        });
        if (pulled) conditions.pullFromWorld = fromWorld;
    }
    const auto addOrigin = [&](const glm::vec3& position) {
        const glm::vec3 origin = fromWorld * glm::vec4(position, 1) - placement.worldFromLocal[3];
        placement.origins = merged(placement.origins, {origin, origin});
    };
    if (journey.followsPointer(root.birth)) {
        addOrigin(journey.pointer.before);
        addOrigin(journey.pointer.after);
    }
    for (const Demand& request : requests) {
        if (request.position) addOrigin(*request.position);
    }
    // A move may start from a teleport, and a turn leaves the straight line between its ends.
    if (const auto& [before, after, placed] = journey.worldFromLocal; before != after && !journey.isLocal(root)) {
        addOrigin(before[3]);
        conditions.turn = stretchOf(after - before) / std::max(placement.scale(), 1e-20F);
    }
    return conditions;
}

void Extent::measure(const Effect& effect, const Family& family, bool tightly) {
    const Placement& placement = conditions_->placement;
    envelope_ = {};
    for (const Kin& kin : family.members) {
        if (!kin.isRibbon)
            envelope_.include(effect, kin.emitter, placement, age_, stretchOf(conditions_->pullFromWorld));
    }
    const glm::vec3 origin = placement.worldFromLocal[3];
    const float arm =
        conditions_->turn * glm::length(glm::max(origin - envelope_.starts.min, envelope_.starts.max - origin));
    envelope_.starts = {envelope_.starts.min - arm, envelope_.starts.max + arm};
    envelope_.speed *= 1 + conditions_->turn;
    envelope_.slack *= 1 + conditions_->turn;

    places_.reset();
    if (!tightly) return;
    std::optional<Effect> pulled;
    if (conditions_->pullFromWorld != glm::mat3(1)) {
        for (Emitter& emitter : pulled.emplace(effect).emitters) {
            emitter.motion.gravity = conditions_->pullFromWorld * emitter.motion.gravity;
            emitter.motion.wind = conditions_->pullFromWorld * emitter.motion.wind;
        }
    }
    for (const Kin& kin : family.members) {
        const Bounds places = placesOf(pulled ? *pulled : effect, kin.emitter, placement, age_);
        places_ = merged(places_.value_or(places), places);
    }
}

void Extent::note(const Effect& effect, const Family& family, const Journey& journey, std::span<const Demand> requests,
                  double now, double horizon) {
    const Conditions conditions = conditionsOf(effect, family, journey, requests);
    const Conditions last = conditions_.value_or(conditions);
    const bool moved = !(conditions.placement == last.placement) || conditions.turn != last.turn;
    const float shift = orbitShift(effect, family, conditions.placement.worldFromLocal - last.placement.worldFromLocal);
    const bool unsettled = conditions.revision != last.revision || conditions.pullFromWorld != last.pullFromWorld ||
                           shift > 0 || conditions.turn > 0 || (moved && horizon == never);
    if (unsettled) unsettledUntil_ = journey.end + horizon;
    const bool settled = journey.end > unsettledUntil_;

    // Immortals are bounded up to a power of two of their age, so that it is seldom worked out again.
    const double age = horizon == never ? std::exp2(std::ceil(std::log2(journey.end + 1))) : horizon;
    const bool stale = !conditions_ || moved || unsettled || age != age_ || !places_;
    conditions_ = conditions;
    age_ = age;
    if (stale) measure(effect, family, !unsettled);

    recentOdometer_.note(odometer_, now, horizon);
    odometer_ += shift;
    recentEnvelope_.note(envelope_, now, horizon);
    if (places_) recentPlaces_.note(*places_, now, horizon);
    box_ = settled
               ? recentPlaces_.value()
               : recentEnvelope_.value().places(std::min(horizon, journey.end), odometer_ - recentOdometer_.value());
}

}  // namespace spindrift
