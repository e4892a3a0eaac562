#include "modules.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vector_relational.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <memory>

#include <numbers>

namespace spindrift::test {
namespace {

using glm::dvec3;

dvec3 trilinear(const dvec3& p) {
    return {1 + 0.3 * p.y, 0.1 * p.x * p.z - 0.5, 0.02 * p.x * p.y * p.z - 0.2 * p.x};
}

template <class T, class Function>
Asset<Grid<T>> sampled(Grid<T> grid, Function function) {
    const glm::uvec3 size = grid.size;
    for (unsigned i = 0; i < size.x * size.y * size.z; ++i) {
        const dvec3 fraction = dvec3(i % size.x, i / size.x % size.y, i / size.x / size.y) / dvec3(size - 1U);
        grid.values.push_back(T(function(glm::mix(dvec3(grid.min), dvec3(grid.max), fraction))));
    }
    return {.data = std::make_shared<const Grid<T>>(std::move(grid))};
}

dvec3 unitOrZero(const dvec3& v) {
    return v == dvec3(0) ? v : glm::normalize(v);
}

struct Acceleration {
    dvec3 position;
    dvec3 emitter;

    dvec3 operator()(const AttractorForce& force) const {
        const dvec3 toward = dvec3(force.position) - position;
        const double radii = glm::length(toward) / force.radius;
        double falloff = 1;
        if (force.falloff == ForceFalloff::Linear) falloff = std::max(1 - radii, 0.0);
        if (force.falloff == ForceFalloff::Inverse && radii > 1) falloff = 1 / radii;
        if (force.falloff == ForceFalloff::InverseSquare && radii > 1) falloff = 1 / (radii * radii);
        return force.strength * falloff * unitOrZero(toward);
    }
    dvec3 operator()(const RadialForce& force) const {
        return double{force.strength.min} * unitOrZero(position - emitter);
    }
    dvec3 operator()(const TangentialForce& force) const {
        return double{force.strength.min} * unitOrZero(glm::cross(dvec3(force.axis), position - emitter));
    }
    dvec3 operator()(const VortexForce& force) const {
        const dvec3 axis = glm::normalize(dvec3(force.axis));
        const dvec3 arm = reference::across(position - dvec3(force.position), axis);
        const double radii = glm::length(arm) / force.radius;
        const dvec3 swirl =
            double{force.strength} * glm::cross(axis, unitOrZero(arm)) - double{force.pull} * unitOrZero(arm);
        const dvec3 lift = double{force.lift} * axis;
        return radii < 1 ? swirl * radii + lift : (swirl + lift) / radii;
    }
    dvec3 operator()(const CurlForce& force) const { return reference::curlAt(force, position, 0); }
    dvec3 operator()(const FieldForce& force) const {
        const dvec3 at = (position - dvec3(force.position)) / double{force.scale};
        const bool within = at == glm::clamp(at, dvec3(force.file.data->min), dvec3(force.file.data->max));
        return within ? double{force.strength} * trilinear(at) : dvec3(0);
    }
};

}  // namespace

Emitter withIdleForces(Emitter emitter) {
    emitter.motion.forces = {AttractorForce{}, RadialForce{}, TangentialForce{},
                             VortexForce{},    CurlForce{},   FieldForce{.file = trilinearField(), .strength = 0}};
    return emitter;
}

Emitter withForce(Emitter emitter, const Force& force) {
    if (emitter.motion.forces.empty()) emitter = withIdleForces(std::move(emitter));
    emitter.motion.forces.at(force.index()) = force;
    return emitter;
}

Asset<VectorField> trilinearField() {
    return sampled(VectorField{.size = {3, 4, 5}, .min = {-2, -3, -4}, .max = {3, 2, 5}}, trilinear);
}

Asset<DistanceGrid> cubeDistances() {
    return sampled(DistanceGrid{.size = {13, 25, 13}, .min = glm::vec3(-3), .max = glm::vec3(3)}, [](const dvec3& p) {
        const dvec3 beyond = glm::abs(p) - 2.0;
        return glm::length(glm::max(beyond, 0.0)) + std::min(std::max({beyond.x, beyond.y, beyond.z}), 0.0);
    });
}

Asset<HeightMap> heightsOf(const glm::uvec2& size, std::vector<float> values) {
    return {.data = std::make_shared<const HeightMap>(HeightMap{size, std::move(values)})};
}

std::vector<Solid> solidsWith(const Surface& surface) {
    const glm::vec3 at(1, -1, 2);
    const dvec3 center(at);
    const dvec3 slant = dvec3(1, 2, -2) / 3.0;
    const dvec3 up(0, 1, 0);
    const dvec3 lid = reference::turned(reference::turned(reference::turned(up, {1, 0, 0}, 20), up, 30), {0, 0, 1}, 40);
    const auto ramp = heightsOf({3, 2}, {0, 0.25F, 0.5F, 0.5F, 0.75F, 1});
    return {
        {PlaneCollider{at, {1, 2, -2}, surface}, center, slant},
        {SphereCollider{at, 2, surface}, center + 2.0 * slant, slant},
        {BoxCollider{at, {5, 4, 6}, {20, 30, 40}, surface}, center + 2.0 * lid, lid},
        {CapsuleCollider{at - glm::vec3(0, 2, 2), at + glm::vec3(0, 3, 3), 2, surface}, center + 2.0 * slant, slant},
        {HeightFieldCollider{ramp, at, {8, 4, 10}, surface}, center + 2.0 * up, glm::normalize(dvec3(-0.25, 1, -0.2))},
        {VolumeCollider{cubeDistances(), at, 1.5F, surface}, center + 3.0 * up, up}};
}

namespace reference {

dvec3 accelerationOf(const Force& force, const dvec3& position, const dvec3& emitter) {
    return std::visit(Acceleration{position, emitter}, force);
}

double potentialOf(const AttractorForce& force, const dvec3& position) {
    const double radii = glm::distance(position, dvec3(force.position)) / force.radius;
    double work = radii;
    if (force.falloff == ForceFalloff::Linear) work = radii < 1 ? radii - radii * radii / 2 : 0.5;
    if (force.falloff == ForceFalloff::Inverse && radii > 1) work = 1 + std::log(radii);
    if (force.falloff == ForceFalloff::InverseSquare && radii > 1) work = 2 - 1 / radii;
    return work * force.strength * force.radius;
}

dvec3 curlAt(const CurlForce& force, const dvec3& position, double time) {
    constexpr double golden = std::numbers::phi - 1;
    constexpr double plastic = 0.754877666246693;
    constexpr double turn = 2 * std::numbers::pi;
    dvec3 sum(0);
    double power = 0;
    for (int n = 0; n < 12; ++n) {
        const int octave = n / 4;
        const double height = 1 - (n % 4 + 0.2 + 0.3 * octave) / 2;
        const double ring = std::sqrt(1 - height * height);
        const dvec3 travel(ring * std::cos(turn * n * golden), ring * std::sin(turn * n * golden), height);
        // The wave swings along x, as the shortest turn from the nearer pole to its direction leaves that axis.
        const dvec3 pole(0, 0, height >= 0 ? 1 : -1);
        const dvec3 first = turned({1, 0, 0}, glm::cross(pole, travel), glm::degrees(std::acos(std::abs(height))));
        const double wavenumber = std::exp2(octave + 0.4 * glm::fract(n * plastic) - 0.2);
        const double along = force.frequency * glm::dot(position - dvec3(force.offset), travel);
        const double angle = turn * (wavenumber * (along + force.evolution * time) + n * n * golden);
        const double weight = std::pow(force.roughness, octave);
        sum += weight * (std::cos(angle) * first + (n % 2 == 0 ? 1 : -1) * std::sin(angle) * glm::cross(travel, first));
        power += weight * weight;
    }
    return sum * (force.strength / std::sqrt(power));
}

State follow(State state, const std::function<dvec3(const State&)>& acceleration, double age) {
    const int steps = static_cast<int>(age * 1000) + 1;
    const double step = age / steps;
    const auto slopeAt = [&](const State& slope, double time) {
        const State at{state.position + time * slope.position, state.velocity + time * slope.velocity};
        return State{at.velocity, acceleration(at)};
    };
    for (int i = 0; i < steps; ++i) {
        const State a = slopeAt({}, 0);
        const State b = slopeAt(a, step / 2);
        const State c = slopeAt(b, step / 2);
        const State d = slopeAt(c, step);
        state.position += step / 6 * (a.position + 2.0 * (b.position + c.position) + d.position);
        state.velocity += step / 6 * (a.velocity + 2.0 * (b.velocity + c.velocity) + d.velocity);
    }
    return state;
}

std::vector<Impact> bouncesOnFloor(const State& birth, const Motion& motion, double bounce, int count) {
    std::vector<Impact> impacts;
    Impact last{0, birth};
    for (int i = 0; i < count; ++i) {
        double above = 0.01;
        double below = 10;
        while (below - above > 1e-12) {
            const double middle = (above + below) / 2;
            (ballistic(last.after, motion, middle).position.y > 0 ? above : below) = middle;
        }
        last = {last.age + above, ballistic(last.after, motion, above)};
        last.after.velocity.y *= -bounce;
        impacts.push_back(last);
    }
    return impacts;
}

}  // namespace reference
}  // namespace spindrift::test
