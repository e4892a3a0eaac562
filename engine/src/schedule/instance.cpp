#include "schedule/instance.hpp"

#include "effect/binding.hpp"

#include <spindrift/limits.hpp>

#include <utility>

namespace spindrift {

bool Instance::tune(const Effect& shared) {
    ++journey.revision;
    touch();
    if (parameters.empty()) {
        tuned.reset();
        return true;
    }
    tuned = shared;
    bool inRange = true;
    for (Emitter& emitter : tuned->emitters) {
        for (const Binding& binding : emitter.bind) {
            const auto found = parameters.find(binding.parameter);
            if (found != parameters.end()) inRange &= applyBinding(emitter, binding, found->second);
        }
    }
    return inRange;
}

void Instance::retune(const Effect& edited) {
    if (tune(edited)) return;
    for (const auto& parameter : std::exchange(parameters, {})) {
        parameters.insert(parameter);
        if (!tune(edited)) parameters.erase(parameter.first);
    }
    tune(edited);
}

void Instance::restart(const std::vector<Family>& families) {
    clock = {};
    tracks = std::vector<Track>(families.begin(), families.end());
    arrive();
    journey.worldFromLocal.placed = false;
    journey.pointer.placed = false;
}

void Instance::depart(double seconds) {
    journey.moveStart = clock.seconds();
    if (!paused) clock.advance(std::min(seconds * speed, limits::clockSeconds));
    journey.end = clock.seconds();
    if (journey.end == journey.moveStart) arrive();
}

void Instance::arrive() {
    journey.worldFromLocal.arrive();
    journey.worldFromLocal.placed = true;
    journey.pointer.arrive();
    journey.pointer.placed = journey.hasPointer;
}

void Instance::touch() {
    for (Track& track : tracks) track.touch();
}

bool Instance::finished(const Effect& shared, const std::vector<Family>& families) const {
    return std::equal(tracks.begin(), tracks.end(), families.begin(), [&](const Track& track, const Family& family) {
        return track.finished(family.root(described(shared)).spawn, journey.stopped);
    });
}

}  // namespace spindrift
