#pragma once

#include <spindrift/effect.hpp>

#include <cstdint>
#include <map>

// These emitters are starting points that a test changes to suit itself.
namespace spindrift::test {

/// Makes particles that stand at the origin from time 0 to time 10.
Emitter burstOf(std::uint32_t count);

/// Makes particles that stand at the origin for 10 s each.
Emitter streamOf(double rate);

/// Makes one particle with this state at time 0, which lives for 10 s.
Emitter launched(const glm::vec3& position, const glm::vec3& velocity);

/// Makes one white particle that stands at the origin from time 0 to time 10.
Emitter spriteOf(const Sprite& sprite, float size);

/// Makes a stream in which nearly everything is random, with motion that has a closed form. Lives last 0.5 to 2 s.
Emitter swarm();

/// Makes effects that together use sub-emitters, ribbons, meshes, images, morphs, every colour source and precomputing.
std::map<std::string, Effect> featureEffects();

template <class... Emitters>
Effect effectOf(const Emitters&... emitters) {
    return {.emitters = {emitters...}};
}

/// Makes a value that runs from `start` at birth to `end` at death.
template <class T>
Animated<T> fromTo(const T& start, const T& end) {
    Animated<T> value(start);
    value.end = Between<T>(end);
    return value;
}

}  // namespace spindrift::test
