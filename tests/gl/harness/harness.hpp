#pragma once

// This header brings in all that most test files need.
#include "allocations.hpp"
#include "assertions.hpp"
#include "assets.hpp"
#include "emitters.hpp"
#include "engine_test.hpp"
#include "gl_spy.hpp"
#include "picture.hpp"
#include "reference.hpp"
#include "stepping.hpp"
#include "sub_emitters.hpp"

#include <spindrift/spindrift.hpp>

#include <gtest/gtest.h>
#include <glm/ext/matrix_transform.hpp>
#include <glm/glm.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace spindrift::test {

using glm::dvec2;
using glm::dvec3;
using glm::vec3;
using std::numbers::pi;

inline constexpr double infinity = std::numeric_limits<double>::infinity();
/// This direction lies along no axis, and is not of unit length.
inline constexpr vec3 tilted{1, 2, -2};

inline glm::mat4 placedAt(const vec3& position) {
    return glm::translate(glm::mat4(1), position);
}

}  // namespace spindrift::test
