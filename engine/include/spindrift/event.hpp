#pragma once

#include <spindrift/handle.hpp>

#include <glm/vec3.hpp>

#include <cstddef>
#include <cstdint>

namespace spindrift {

enum class EventKind { Birth, Death, Collision };

/// Something that happened to a particle of an emitter whose Emitter::events ask for it. Vectors are in the world.
struct Event {
    InstanceId instance{};    ///< It may have been killed since.
    std::size_t emitter = 0;  ///< Its index in Effect::emitters.
    std::uint64_t id = 0;     ///< As Particle::id.
    EventKind kind = EventKind::Birth;
    double time = 0;  ///< The instance's, in seconds.
    glm::vec3 position{0};
    glm::vec3 velocity{0};  ///< For a collision, that with which the particle arrived.
    glm::vec3 normal{0};    ///< Of the surface, for a collision and for a death that it caused. Otherwise zero.
};

}  // namespace spindrift
