#include "simulation/event_source.hpp"

#include "compiler/attributes.hpp"

namespace spindrift {

EventSource::EventSource(const PlayingTree& playing, std::size_t node)
    : instance_(playing.instance->id),
      emitter_(playing.tree().nodes[node].emitter),
      segment_(playing.state().node(node).after),
      recordLayout_(playing.effect->compiled.emitters[emitter_].features.recordLayout),
      recordTexels_(playing.tree().nodes[node].recordTexels),
      now_(ticksAt(playing.state().step().to)),
      firstReported_(playing.state().firstReportedTick()),
      anchor_(playing.state().anchor()) {
    for (const EventKind kind : playing.effect->compiled.emitters[emitter_].events) kinds_.set(static_cast<int>(kind));
    if (playing.context().isLocal()) localFrame_ = playing.frameOfStep();
}

void EventSource::findEvents(const glsl::Texel* records, std::vector<Event>& events) const {
    for (std::uint64_t id = segment_.firstId; id < segment_.endId; ++id, records += recordTexels_) {
        const glsl::Particle p = glsl::readRecord(records, recordLayout_);
        const auto isInStep = [&p](glsl::uint age) { return age >= p.firstAgeInStep && age <= p.age; };
        const auto report = [&](EventKind kind, glsl::uint age, const glm::vec3& position, const glm::vec3& velocity) {
            if (!kinds_[static_cast<int>(kind)] || !isInStep(age)) return;
            const bool isImpact = kind != EventKind::Birth && p.impactCount > 0 && p.impactAge == age;
            const glm::vec3 normal = isImpact ? glsl::Maths().unpackNormal(p.impactNormal) : glm::vec3(0);
            add({instance_, emitter_, id, kind, 0, position, velocity, normal}, p.age - age, events);
        };
        report(EventKind::Birth, 0, p.startPosition, p.startVelocity);
        if (p.impactCount > 0) report(EventKind::Collision, p.impactAge, p.impactPosition, p.arrivalVelocity);
        report(EventKind::Death, p.lifetime, p.position, p.endVelocity);
    }
}

/// Gives the event its time, and takes it into the world.
void EventSource::add(Event event, Ticks ticksAgo, std::vector<Event>& events) const {
    if (now_ - ticksAgo < firstReported_) return;
    event.time = static_cast<double>(now_ - ticksAgo) / ticksPerSecond;
    if (localFrame_) {
        const auto& [before, after, isPlaced] = localFrame_->worldFromLocal;
        const Placement placement{glm::mat4(glsl::Maths().blendTransforms(glm::mat4x3(before), glm::mat4x3(after),
                                                                          localFrame_->progressAt(event.time)))};
        event.position = placement.worldPoint(event.position);
        event.velocity = glm::mat3(placement.worldFromLocal) * event.velocity;
        event.normal = glsl::Maths().normalizeOr(event.normal * glm::mat3(inverseOrZero(placement.worldFromLocal)), {});
    } else {
        event.position = shifted(event.position, anchor_);
    }
    events.push_back(event);
}

void EventSource::shiftOrigin(const glm::dvec3& offset) {
    anchor_ += offset;
    if (localFrame_) localFrame_->shiftOrigin(offset);
}

}  // namespace spindrift
