#include "effect/lifetime.hpp"

#include "effect/apex.hpp"

#include <spindrift/limits.hpp>

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace spindrift {
namespace {

double latestApex(const Emitter& emitter, const Placement& placement) {
    const Motion& motion = emitter.motion;
    if (!apexIsBounded(motion)) return limits::lifetimeSeconds;
    const glm::vec3 down = unit(motion.gravity);
    const Range drag = extremes(motion.drag);
    const auto pullAt = [&](float k) { return glm::dot(motion.gravity + k * motion.wind, down); };
    const double dragless =
        std::max(launchReach(emitter.birth, placement, -down), 0.0F) / std::min(pullAt(drag.min), pullAt(drag.max));
    const double seconds = drag.min > 0 ? std::log1p(drag.min * dragless) / drag.min : dragless;
    return std::min(seconds * 1.001 + 1e-4, limits::lifetimeSeconds);  // Room for the shader's rounding.
}

}  // namespace

double longestLifetime(const Emitter& emitter, const Placement& placement) {
    const Birth& birth = emitter.birth;
    double seconds = never;
    if (const auto* range = std::get_if<Range>(&birth.lifetime)) seconds = std::max(range->max, 0.0F);
    if (std::holds_alternative<Apex>(birth.lifetime)) seconds = latestApex(emitter, placement);
    return birth.maxLifetime ? std::min<double>(seconds, *birth.maxLifetime) : seconds;
}

double longestLifetime(const Effect& effect, std::size_t emitter) {
    return longestLifetime(effect.emitters[emitter], Placement{});
}

}  // namespace spindrift
