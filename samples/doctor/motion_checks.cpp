// Checks of where particles are, against closed forms and against CPU mode.
#include "doctor/checks.hpp"

#include <glad/gl.h>
#include <glm/geometric.hpp>

#include <chrono>
#include <cmath>
#include <thread>

namespace spindrift::samples {
namespace {

/// Motion with a closed form is right to 1e-4 of its path, and stepped motion to 5e-3. These paths are about 10 long.
constexpr double exactUnits = 1e-3;
constexpr double steppedUnits = 5e-2;

Deviation fromPlace(const glm::vec3& actual, const glm::dvec3& expected, double tolerance) {
    return {glm::distance(glm::dvec3(actual), expected), tolerance, "units"};
}

Deviation againstCpuMode(Rig& rig, std::string_view emitters) {
    const Effect effect = effectFrom(emitters);
    const std::vector<Particle> actual = rig.simulate(effect, 1);
    const std::vector<Particle> expected = rig.simulate(effect, 1, Path::Cpu);
    if (actual.size() != expected.size())
        throw Refusal(std::to_string(actual.size()) + " particles are alive, not " + std::to_string(expected.size()));
    Deviation worst{0, exactUnits, "units"};
    for (std::size_t i = 0; i < actual.size(); ++i) {
        const double error = glm::distance(actual[i].position, expected[i].position);
        if (std::isnan(error) || error > worst.error) worst.error = error;
    }
    return worst;
}

Deviation countsBirths(Rig& rig) {
    const auto particles = rig.simulate(effectFrom(R"({"spawn": {"rate": 10000}, "birth": {"lifetime": 9}})"), 0.50005);
    return {std::abs(static_cast<double>(particles.size()) - 5000), 0, "particles"};
}

constexpr std::string_view thrown = R"({"spawn": {"bursts": [{"count": 1}]},
    "birth": {"velocity": [4, 9, 0], "lifetime": 9}, "motion": {"gravity": [0, -10, 0], "drag": 0.5}})";

glm::dvec3 placeOfThrown(double time) {
    const glm::dvec3 terminal(0, -20, 0);
    return terminal * time + (glm::dvec3(4, 9, 0) - terminal) * (2 * (1 - std::exp(-0.5 * time)));
}

Deviation fallsWithDrag(Rig& rig) {
    return fromPlace(rig.simulate(effectFrom(thrown), 1.5).front().position, placeOfThrown(1.5), exactUnits);
}

Deviation seeks(Rig& rig) {
    const InstanceId instance = rig.play(effectFrom(thrown), 0);
    rig.engine().seek(instance, 2);
    insist(rig.engine().update(0));
    const std::vector<Particle> particles = insist(rig.engine().readParticles(instance));
    if (particles.size() != 1) throw Refusal("the particle is gone");
    return fromPlace(particles.front().position, placeOfThrown(2), exactUnits);
}

Deviation orbits(Rig& rig) {
    const Effect effect = effectFrom(R"({"spawn": {"bursts": [{"count": 1}]},
        "birth": {"position": [5, 0, 0], "lifetime": 9}, "motion": {"orbit": {"speed": 90}}})");
    return fromPlace(rig.simulate(effect, 1).front().position, {0, 0, -5}, exactUnits);
}

/// The pull is just that which holds the particle on a circle, at one radian a second.
Deviation followsAnAttractor(Rig& rig) {
    const Effect effect = effectFrom(R"({"spawn": {"bursts": [{"count": 1}]},
        "birth": {"position": [4, 0, 0], "velocity": [0, 4, 0], "lifetime": 9},
        "motion": {"forces": [{"type": "attractor", "strength": 4}]}})");
    return fromPlace(rig.simulate(effect, 2).front().position, {4 * std::cos(2), 4 * std::sin(2), 0}, steppedUnits);
}

/// It lands after a second at 10 units a second, and leaves at 5.
constexpr std::string_view dropped = R"({"spawn": {"bursts": [{"count": 1}]}, "events": ["collision"],
    "birth": {"position": [0, 5, 0], "lifetime": 9},
    "motion": {"gravity": [0, -10, 0], "colliders": [{"type": "plane", "bounce": 0.5}]}})";

Deviation bounces(Rig& rig) {
    return fromPlace(rig.simulate(effectFrom(dropped), 1.5).front().position, {0, 1.25, 0}, steppedUnits);
}

Deviation reportsEvents(Rig& rig) {
    const InstanceId instance = rig.play(effectFrom(dropped), 1.5);
    glFinish();
    for (int attempt = 0; attempt < 1000; ++attempt) {
        for (const Event& event : rig.engine().takeEvents()) {
            if (event.instance == instance) return {std::abs(event.time - 1), 1e-3, "seconds"};
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    throw Refusal("no event arrived");
}

Deviation bearsChildren(Rig& rig) {
    const Effect effect = effectFrom(R"({"name": "shell", "spawn": {"bursts": [{"count": 1}]},
        "birth": {"velocity": [2, 10, 0], "lifetime": "apex"}, "motion": {"gravity": [0, -10, 0]}},
        {"spawn": {"from": {"emitter": "shell", "on": "death", "count": 1}}, "birth": {"velocity": [0, 0, 4]}})");
    return fromPlace(rig.simulate(effect, 1.5).back().position, {2, 5, 2}, exactUnits);
}

Deviation drawsRandomShapes(Rig& rig) {
    return againstCpuMode(rig, R"({"spawn": {"rate": 500},
        "birth": {"shape": {"type": "sphere", "radius": 3}, "spread": 70, "speed": {"min": 1, "max": 5}}})");
}

Deviation swirls(Rig& rig) {
    return againstCpuMode(rig, R"({"spawn": {"rate": 100}, "birth": {"spread": 180, "speed": 2},
        "motion": {"drag": 1, "forces": [{"type": "curl", "strength": 3, "frequency": 0.3}]}})");
}

Deviation followsCurves(Rig& rig) {
    return againstCpuMode(rig, R"({"spawn": {"rate": 100}, "birth": {"spread": 180, "speed": 2},
        "curves": [{"key": "birth.speed", "over": "time", "range": [0, 1], "stops": [[0, 1], [1, 3, "sineInOut"]]}],
        "motion": {"guide": {"target": [0, 3, 0], "progress": {"start": 0, "end": 1, "easing": "cubicIn"}}}})");
}

}  // namespace

std::vector<Check> motionChecks() {
    return {{"births", countsBirths},  {"gravity and drag", fallsWithDrag}, {"seeking", seeks},
            {"orbits", orbits},        {"attractors", followsAnAttractor},  {"collisions", bounces},
            {"events", reportsEvents}, {"sub-emitters", bearsChildren},     {"random shapes", drawsRandomShapes},
            {"curl", swirls},          {"curves and guides", followsCurves}};
}

}  // namespace spindrift::samples
