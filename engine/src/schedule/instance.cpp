#include "schedule/instance.hpp"

#include "effect/binding.hpp"

#include <spindrift/limits.hpp>

#include <utility>

namespace spindrift {

Status Instance::tune(const Effect& shared) {
    ++journey.revision;
    touch();
    if (parameters.empty()) {
        tuned.reset();
        return {};
    }
    tuned = shared;
    Report report;
    const Report::Scope list(report, "emitters");
    for (std::size_t i = 0; i < tuned->emitters.size(); ++i) {
        const Report::Scope item(report, i);
        for (const Binding& binding : shared.emitters[i].bind) {
            const auto found = parameters.find(binding.parameter);
            if (found != parameters.end()) applyBinding(tuned->emitters[i], binding, found->second, report);
        }
    }
    return report.errors();
}

void Instance::retune(const Effect& edited) {
    if (tune(edited)) return;
    for (const auto& parameter : std::exchange(parameters, {})) {
        parameters.insert(parameter);
        if (!tune(edited)) parameters.erase(parameter.first);
    }
    static_cast<void>(tune(edited));  // Those that are left have passed together.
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
    if (!paused) clock.advance(std::min(seconds * timeScale, limits::clockSeconds));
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
        const Spawn& written = family.root(shared).spawn;
        if (!tuned || !track.isEmpty()) return track.finished(written, journey.stopped);
        // A parameter that has turned a rate off, as a throttle does, may turn it on again.
        Spawn spawn = family.root(*tuned).spawn;
        spawn.rate = std::max(spawn.rate, written.rate);
        spawn.perDistance = std::max(spawn.perDistance, written.perDistance);
        return track.finished(spawn, journey.stopped);
    });
}

}  // namespace spindrift
