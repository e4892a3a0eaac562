#pragma once
// These draw from the generator of the rc::check that is under way.

#include <spindrift/value.hpp>

#include <rapidcheck.h>

namespace spindrift::test {

/// Picks one of 1,024 evenly spaced numbers, which shrinks toward `low`.
inline float anyBetween(float low, float high) {
    return low +
           (high - low) * static_cast<float>(*rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, 1024))) / 1023;
}

inline bool anyBool() {
    return anyBetween(0, 1) > 0.5F;
}

inline glm::vec3 anyVector(float size) {
    return {anyBetween(-size, size), anyBetween(-size, size), anyBetween(-size, size)};
}

inline Range anyRange(float low, float high) {
    const float min = anyBetween(low, high);
    return {min, anyBetween(min, high)};
}

}  // namespace spindrift::test
