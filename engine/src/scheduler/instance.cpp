#include "scheduler/instance.hpp"

namespace spindrift {

void Instance::restart(const CompiledEffect& effect) {
    clock = {};
    trees = std::vector<TreeState>(effect.trees.begin(), effect.trees.end());
    endUpdate();
    frame.worldFromLocal.isPlaced = false;
    frame.pointer.isPlaced = false;
}

void Instance::beginUpdate(double seconds) {
    if (std::exchange(frame.revision, parameters.revision()) != parameters.revision()) touch();
    frame.moveStart = clock.seconds();
    if (!paused) clock.advance(std::min(seconds * timeScale, limits::clockSeconds));
    frame.end = clock.seconds();
    // With no time to move in, the instance is at its new place from the start.
    if (frame.end == frame.moveStart) endUpdate();
}

void Instance::endUpdate() {
    frame.worldFromLocal.settle();
    frame.worldFromLocal.isPlaced = true;
    frame.pointer.settle();
    frame.pointer.isPlaced = frame.hasPointer;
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
