#include "effect/lifetime.hpp"

#include "effect/apex.hpp"
#include "effect/disturbance.hpp"

#include <spindrift/limits.hpp>

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace spindrift {
namespace {

/// The time to the apex for the fastest launch under the weakest pull and drag, or for the opposite.
double extremeApex(const Emitter& emitter, const Placement& placement, bool latest) {
    const Motion& motion = emitter.motion;
    if (!apexIsBounded(emitter)) return latest ? limits::lifetimeSeconds : 0;
    const glm::vec3 down = unit(motion.gravity);
    const Range drags = extremes(motion.drag);
    const float weakDragPull = glm::dot(motion.gravity + drags.min * motion.wind, down);
    const float strongDragPull = glm::dot(motion.gravity + drags.max * motion.wind, down);

    const double rise =
        latest ? launchReach(emitter.birth, placement, -down) : -launchReach(emitter.birth, placement, down);
    const double pull = latest ? std::min(weakDragPull, strongDragPull) : std::max(weakDragPull, strongDragPull);
    const double drag = latest ? drags.min : drags.max;
    const double dragless = std::max(rise, 0.0) / pull;
    const double seconds = drag > 0 ? std::log1p(drag * dragless) / drag : dragless;
    const double slack = 1e-3 * seconds + 1e-4;  // For the shader's rounding.
    return std::clamp(latest ? seconds + slack : seconds - slack, 0.0, limits::lifetimeSeconds);
}

double extremeLifetime(const Emitter& emitter, const Placement& placement, bool longest) {
    const Birth& birth = emitter.birth;
    double seconds = never;
    if (const auto* range = std::get_if<Range>(&birth.lifetime))
        seconds = std::max(longest ? range->max : range->min, 0.0F);
    if (std::holds_alternative<Apex>(birth.lifetime)) seconds = extremeApex(emitter, placement, longest);
    return birth.maxLifetime ? std::min<double>(seconds, *birth.maxLifetime) : seconds;
}

}  // namespace

double longestLifetime(const Emitter& emitter, const Placement& placement) {
    return extremeLifetime(emitter, placement, true);
}

double shortestLifetime(const Emitter& emitter, const Placement& placement) {
    if (mayDieEarly(emitter)) return 0;
    // A turned instance may tilt an orbit across gravity, and then the apex may come at any time.
    if (emitter.motion.orbit && std::holds_alternative<Apex>(emitter.birth.lifetime)) return 0;
    return extremeLifetime(emitter, placement, false);
}

double longestLifetime(const Effect& effect, std::size_t emitter) {
    return longestLifetime(effect.emitters[emitter], Placement{});
}

}  // namespace spindrift
