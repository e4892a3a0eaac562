#include "scheduler/instance.hpp"

namespace spindrift {

void Instance::restart(const CompiledEffect& effect) {
    clock = {};
    trees = std::vector<TreeState>(effect.trees.begin(), effect.trees.end());
    pendingBursts.clear();
    journal = {};
    wasFinished = false;
    frame.burstScale = frame.burstSpeed = 0;
    frame.settle();
    frame.worldFromLocal.isPlaced = false;
    frame.pointer.isPlaced = false;
}

void Instance::beginUpdate(double seconds) {
    if (std::exchange(frame.revision, parameters.revision()) != parameters.revision()) touch();
    frame.moveStart = clock.seconds();
    if (!paused) clock.advance(std::min(seconds * timeScale, limits::clockSeconds));
    frame.end = clock.seconds();
    // With no time to move in, the instance is at its new place from the start.
    if (frame.end == frame.moveStart) frame.settle();
    dueSeconds = paused ? 0 : std::min(seconds, limits::followedSeconds) * timeScale;
}

void Instance::endUpdate(const CompiledEffect& effect) {
    journal.record(frame, pendingBursts);
    double horizon = 0;
    for (TreeState& tree : trees) {
        tree.endUpdate(journal);
        horizon = std::max(horizon, tree.horizon());
    }
    journal.trim(parameters.viewOf(effect), frame, frame.end - horizon);
}

double Instance::lag() const {
    double seconds = 0;
    for (const TreeState& tree : trees) {
        if (tree.isBehind()) seconds = std::max(seconds, frame.end - tree.step().to);
    }
    return seconds;
}

void Instance::addBurst(std::uint32_t salt, const PendingBurst& burst) {
    pendingBursts.push_back({salt, burst});
    wasFinished = false;
    if (burst.direction || burst.scale != 1) frame.burstScale = std::max(frame.burstScale, burst.scale);
    frame.burstSpeed = std::max(frame.burstSpeed, glm::length(burst.velocity));
}

void Instance::shiftOrigin(const glm::dvec3& offset) {
    frame.shiftOrigin(offset);
    journal.shiftOrigin(offset);
    shiftBursts(pendingBursts, offset);
    for (TreeState& tree : trees) tree.shiftOrigin(offset);
}

bool Instance::maySleep() const {
    constexpr double secondsBeforeSleep = 0.25;
    return detail.sleepsUnseen && unseenSeconds > secondsBeforeSleep;
}

void Instance::touch() {
    for (TreeState& tree : trees) tree.touch();
}

bool Instance::isFinished(const CompiledEffect& effect) const {
    for (std::size_t i = 0; i < trees.size(); ++i) {
        if (!trees[i].isFinished(contextOf(effect, i))) return false;
    }
    return true;
}

}  // namespace spindrift
