#include "schedule/instance.hpp"

namespace spindrift {

void Instance::restart(const std::vector<Family>& families) {
    clock = {};
    tracks = std::vector<Track>(families.begin(), families.end());
    arrive();
    worldFromLocal.placed = false;
    pointer.placed = false;
}

void Instance::depart(double seconds) {
    journey.moveStart = clock.seconds();
    clock.advance(seconds);
    journey.end = clock.seconds();
    if (worldFromLocal.after != journey.placement.worldFromLocal) touch();
    if (journey.end == journey.moveStart) arrive();
    journey.moving = worldFromLocal.before != worldFromLocal.after || pointer.before != pointer.after;
    journey.placement = {worldFromLocal.after, stageSize};
}

void Instance::arrive() {
    worldFromLocal.arrive();
    worldFromLocal.placed = true;
    pointer.arrive();
    pointer.placed = hasPointer;
}

void Instance::touch() {
    for (Track& track : tracks) track.touch();
}

float Instance::progressAt(double time) const {
    if (time >= journey.end) return 1;
    return time <= journey.moveStart
               ? 0
               : static_cast<float>((time - journey.moveStart) / (journey.end - journey.moveStart));
}

}  // namespace spindrift
