#pragma once

#include "scene/camera.hpp"

#include <spindrift/engine.hpp>

#include <span>
#include <vector>

namespace spindrift::samples {

/// Returns a sphere for each particle, as large as its emitter's sprites get, and one for the far end of each beam.
std::vector<Sphere> spheresAround(const Effect& effect, std::span<const Particle> particles,
                                  const glm::mat4& worldFromLocal = glm::mat4(1));

/// GL. Plays a thinned instance from start to end, and returns spheres round all that it showed. The instance is killed
/// afterwards, and no other one advances. A failure gives what was seen until then.
std::vector<Sphere> measureExtent(Engine& engine, InstanceId instance, const Effect& effect);

}  // namespace spindrift::samples
