// The engine's calls that concern all instances at once. None of them touches GL.
#include "engine/engine_state.hpp"

namespace spindrift {

void Engine::setCollisionView(const View& view) {
    state_->device->collisionView.set(view, state_->world);
}

void Engine::setCamera(const View& view) {
    state_->detail.camera = cameraOf(view, state_->world);
    state_->detail.cameraLayers = view.layers;
}

bool Engine::shiftOrigin(const glm::dvec3& offset) {
    if (!glm::all(glm::lessThanEqual(glm::abs(offset), glm::dvec3(limits::magnitude)))) return false;
    const glm::dvec3 shift = offset * glm::dmat3(state_->world.hostFromEngine);
    state_->world.offset += shift;
    for (LoadedEffect* effect : state_->loadOrder) {
        for (Instance& instance : effect->instances) instance.shiftOrigin(shift);
    }
    if (state_->detail.camera) shiftCamera(*state_->detail.camera, shift);
    state_->device->collisionView.shiftOrigin(shift);
    state_->device->events.shiftOrigin(shift);
    return true;
}

bool Engine::setQuality(float quality) {
    const bool isUsable = quality >= 0 && quality <= 1;
    if (isUsable) state_->detail.quality = quality;
    return isUsable;
}

float Engine::quality() const {
    return state_->detail.quality;
}

void Engine::setParticleBudget(std::optional<std::size_t> particles) {
    state_->detail.budget = particles;
}

std::optional<std::size_t> Engine::particleBudget() const {
    return state_->detail.budget;
}

}  // namespace spindrift
