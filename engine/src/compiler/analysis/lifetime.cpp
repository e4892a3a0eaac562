#include "compiler/analysis/lifetime.hpp"

#include "effect/directions.hpp"

#include <algorithm>
#include <cmath>

namespace spindrift {
namespace {

// The shader's own time to the apex may be off by this fraction, plus these seconds.
constexpr double relativeApexError = 1e-3;
constexpr double absoluteApexError = 1e-4;

/// Gives the time to the apex for the fastest launch under the weakest acceleration and drag, or for the opposite.
double extremeApex(const EmitterView& emitter, const Placement& placement, bool latest) {
    if (!apexIsBounded(emitter, placement)) return latest ? limits::lifetimeSeconds : 0;
    const Ballistics ballistics(emitter, placement);
    const glm::vec3 down = unit(ballistics.gravity);
    const auto accelerationWith = [&](float drag) {
        return glm::dot(ballistics.gravity + drag * ballistics.wind, down);
    };
    const auto [weakest, strongest] =
        std::minmax({accelerationWith(ballistics.drag.min), accelerationWith(ballistics.drag.max)});

    const double rise = latest ? launchSupport(emitter, placement, -down) : -launchSupport(emitter, placement, down);
    const double drag = latest ? ballistics.drag.min : ballistics.drag.max;
    const double dragless = std::max(rise, 0.0) / (latest ? weakest : strongest);
    const double seconds = drag > 0 ? std::log1p(drag * dragless) / drag : dragless;
    const double error = relativeApexError * seconds + absoluteApexError;
    return std::clamp(latest ? seconds + error : seconds - error, 0.0, limits::lifetimeSeconds);
}

double extremeLifetime(const EmitterView& emitter, const Placement& placement, bool longest) {
    const glm::vec2 range = emitter.settings.birth.lifetime;
    double seconds = std::max(longest ? std::max(range.x, range.y) : std::min(range.x, range.y), 0.0F);
    const Range factors = emitter.factors(glsl::modulatesLifetime);
    seconds = std::clamp(seconds * (longest ? factors.max : factors.min), 0.0, limits::lifetimeSeconds);
    if (emitter.features.isImmortal) seconds = never;
    if (emitter.features.diesAtApex) seconds = extremeApex(emitter, placement, longest);
    return std::min<double>(seconds, emitter.values.scheduler.maxLifetime);
}

}  // namespace

bool apexIsBounded(const EmitterView& emitter, const Placement& placement) {
    const glsl::Features& features = emitter.features;
    const glsl::BirthSettings& birth = emitter.settings.birth;
    if (!fliesFreely(features) || features.hasBirthHook || varies(features.dragCurve)) return false;
    if (birth.inheritEmitterVelocity != 0 || birth.inheritParentVelocity != 0) return false;
    const Ballistics ballistics(emitter, placement);
    const auto bringsBack = [&](double drag) {
        const glm::dvec3 gravity(ballistics.gravity);
        const glm::dvec3 acceleration = gravity + drag * glm::dvec3(ballistics.wind);
        return glm::dot(acceleration, gravity) > 0 &&
               (!features.hasOrbit || areParallel(acceleration, emitter.settings.orbit.axis));
    };
    return bringsBack(ballistics.drag.min) && bringsBack(ballistics.drag.max);
}

Wait waitOf(const EmitterView& emitter, const glm::vec2& stageSize) {
    if (!emitter.features.waits) return {};
    const glsl::BirthSettings& birth = emitter.settings.birth;
    const auto support = [&](const glm::vec3& d) { return shapeSupport(emitter, stageSize, d); };
    const Bounds box = boxOf(support);
    const float outward = birth.waitOutward * glm::length(glm::max(-box.min, box.max));
    const float shift = support(-birth.waitAlong);
    const double longest = std::max(birth.waitTime.x, birth.waitTime.y) + shift + support(birth.waitAlong) + outward;
    return {shift, std::clamp(longest, 0.0, limits::lifetimeSeconds)};
}

double longestLifetime(const EmitterView& emitter, const Placement& placement) {
    return extremeLifetime(emitter, placement, true) + waitOf(emitter, placement.stageSize).longest;
}

double shortestLifetime(const EmitterView& emitter, const Placement& placement) {
    // A turned instance may tilt an orbit across gravity, and then the apex may come at any time.
    if (emitter.compiled.mayDieEarly || (emitter.features.hasOrbit && emitter.features.diesAtApex)) return 0;
    return extremeLifetime(emitter, placement, false);
}

}  // namespace spindrift
