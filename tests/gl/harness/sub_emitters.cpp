#include "sub_emitters.hpp"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>

namespace spindrift::test {
namespace {

using reference::State;

double lifetimeOf(const Emitter& emitter, const State& birth) {
    if (const auto* range = std::get_if<Range>(&emitter.birth.lifetime)) return range->min;
    if (std::holds_alternative<Apex>(emitter.birth.lifetime)) return reference::apexAge(birth.velocity, emitter.motion);
    return std::numeric_limits<double>::infinity();
}

State stateAt(const State& birth, const Motion& motion, double age) {
    return motion.orbit ? reference::integrate(birth, motion, age) : reference::ballistic(birth, motion, age);
}

/// Returns the rate of change of the position, which includes the turn of an orbit of constant speed.
glm::dvec3 totalVelocityOf(const State& state, const Motion& motion) {
    if (!motion.orbit) return state.velocity;
    const Orbit& orbit = *motion.orbit;
    const glm::dvec3 spin = glm::normalize(glm::dvec3(orbit.axis)) * glm::radians<double>(orbit.speed.start.min);
    return state.velocity + glm::cross(spin, state.position - glm::dvec3(orbit.center));
}

/// Lists a parent's age at each birth of a child.
std::vector<double> agesAtBirths(const SpawnFrom& from, double age, double lifetime) {
    if (from.on == Trigger::Life) return birthsAtRate(from.rate, std::min(age, lifetime));
    const double at = from.on == Trigger::Death ? lifetime : 0;
    std::vector<double> ages(at <= age ? from.count : 0, at);
    return ages;
}

/// Adds a particle that was born `age` ago at `origin`, and its descendants.
void addWithDescendants(Particles& alive, const Effect& effect, std::size_t index, const State& origin, double age) {
    const Emitter& emitter = effect.emitters[index];
    const State birth{origin.position + glm::dvec3(emitter.birth.position),
                      origin.velocity + glm::dvec3(emitter.birth.velocity.min)};
    const double lifetime = lifetimeOf(emitter, birth);
    if (age < lifetime) {
        const State now = stateAt(birth, emitter.motion, age);
        alive.push_back({.emitter = index, .age = age, .position = now.position, .velocity = now.velocity});
    }
    for (std::size_t child = 0; child < effect.emitters.size(); ++child) {
        const std::optional<SpawnFrom>& from = effect.emitters[child].spawn.from;
        if (!from || from->emitter != emitter.name) continue;
        for (const double at : agesAtBirths(*from, age, lifetime)) {
            const State then = stateAt(birth, emitter.motion, at);
            const glm::dvec3 inherited =
                totalVelocityOf(then, emitter.motion) * static_cast<double>(from->inheritVelocity);
            addWithDescendants(alive, effect, child, {then.position, inherited}, age - at);
        }
    }
}

}  // namespace

Emitter& addChildren(Effect& effect, SpawnFrom from, float lifetime) {
    from.emitter = effect.emitters.back().name = "generation" + std::to_string(effect.emitters.size());
    Emitter& children = effect.emitters.emplace_back();
    children.spawn.from = from;
    children.birth.lifetime = Range(lifetime);
    return children;
}

Particles emitterTreeAt(const Effect& effect, const std::vector<double>& births, double now) {
    const auto root = std::find_if(effect.emitters.begin(), effect.emitters.end(),
                                   [](const Emitter& emitter) { return !emitter.spawn.from; });
    Particles alive;
    for (const double birth : births)
        addWithDescendants(alive, effect, root - effect.emitters.begin(), {}, now - birth);
    return alive;
}

std::vector<double> birthsAtRate(double rate, double now) {
    std::vector<double> times;
    for (int k = 1; k / rate <= now; ++k) times.push_back(k / rate);
    return times;
}

testing::AssertionResult pairOff(Particles actual, const Particles& expected, double tolerance) {
    if (actual.empty() || actual.size() != expected.size()) {
        return testing::AssertionFailure() << actual.size() << " particles against " << expected.size();
    }
    for (const Particle& truth : expected) {
        // The gap is measured in tolerances. Ages get twice theirs, as each generation rounds once more to a tick.
        const auto gap = [&](const Particle& p) {
            if (p.emitter != truth.emitter) return std::numeric_limits<double>::infinity();
            const double apart =
                std::max(glm::distance(p.position, truth.position), glm::distance(p.velocity, truth.velocity));
            return std::max(apart / tolerance, std::abs(p.age - truth.age) / (2 * ageTolerance));
        };
        const auto nearest = std::min_element(actual.begin(), actual.end(),
                                              [&](const Particle& a, const Particle& b) { return gap(a) < gap(b); });
        if (!(gap(*nearest) <= 1)) {
            return testing::AssertionFailure()
                   << "emitter " << truth.emitter << " has none of age " << truth.age << "; the nearest has age "
                   << nearest->age << ". " << isNear(nearest->position, truth.position, tolerance).message() << ". "
                   << isNear(nearest->velocity, truth.velocity, tolerance).message();
        }
        actual.erase(nearest);
    }
    return testing::AssertionSuccess();
}

Particles ofEmitter(const Particles& particles, std::size_t emitter) {
    return where(particles, [&](const Particle& p) { return p.emitter == emitter; });
}

}  // namespace spindrift::test
