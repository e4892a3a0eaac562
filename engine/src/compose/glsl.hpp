#pragma once

#include <glm/glm.hpp>

#include <cstdint>

/// The declarations that C++ shares with the shaders, compiled from the same files.
namespace spindrift::glsl {

// clang-format off
using uint = std::uint32_t;
using glm::ivec2, glm::ivec3, glm::uvec2, glm::uvec3, glm::uvec4, glm::vec2, glm::vec3, glm::vec4;
using glm::mat3, glm::mat4, glm::mat4x3;
using glm::abs, glm::atan, glm::clamp, glm::exp, glm::exp2, glm::floor, glm::fract, glm::log, glm::log2;
using glm::determinant, glm::inverse, glm::step;
using glm::max, glm::min, glm::mix, glm::sqrt;
using glm::floatBitsToUint, glm::uintBitsToFloat;

#include "layout/camera.glsl"
#include "layout/rows.glsl"
#include "layout/settings.glsl"

/// The kernel's functions that depend on no emitter. GLSL has no `inline`, and a struct's members need none.
struct Maths {
#include "kernel/flight.glsl"
#include "kernel/geometry.glsl"
#include "kernel/random.glsl"
#include "kernel/packing.glsl"
};
// clang-format on

}  // namespace spindrift::glsl
