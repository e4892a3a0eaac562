#pragma once

#include <glm/glm.hpp>

#include <cstdint>
#include <cstring>

/// The declarations that C++ shares with the shaders, compiled from the same files.
namespace spindrift::glsl {

// clang-format off
using uint = std::uint32_t;
using glm::ivec2, glm::ivec3, glm::uvec2, glm::uvec3, glm::uvec4, glm::vec2, glm::vec3, glm::vec4;
using glm::mat3, glm::mat4, glm::mat4x3;
using glm::abs, glm::atan, glm::clamp, glm::exp, glm::exp2, glm::floor, glm::fract, glm::log, glm::log2;
using glm::cos, glm::determinant, glm::inverse, glm::step;
using glm::max, glm::min, glm::mix, glm::sqrt;
using glm::floatBitsToUint, glm::uintBitsToFloat;

#include "layout/camera.glsl"
#include "layout/rows.glsl"
#include "layout/screen_pass.glsl"
#include "layout/settings.glsl"
#include "layout/parts.glsl"

/// The functions that depend on no emitter. GLSL has no `inline`, and a struct's members need none.
struct Maths {
#include "common/geometry.glsl"
#include "common/support.glsl"
#include "common/drag.glsl"
#include "common/random.glsl"
#include "common/packed_color.glsl"
#include "common/easing.glsl"
};
// clang-format on

/// GPU memory is addressed in texels of four 32-bit words.
using Texel = uvec4;

template <class T>
inline constexpr uint texelsOf = (sizeof(T) + sizeof(Texel) - 1) / sizeof(Texel);  // NOLINT(*-static-initializers)

/// Reads a struct whose members lie word after word, as the loaders in the shaders do.
template <class T>
T load(const Texel* first) {
    T loaded;
    std::memcpy(static_cast<void*>(&loaded), first, sizeof loaded);
    return loaded;
}

}  // namespace spindrift::glsl
