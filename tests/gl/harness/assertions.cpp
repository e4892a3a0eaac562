#include "assertions.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace spindrift::test {
namespace {

using testing::AssertionFailure;
using testing::AssertionResult;
using testing::AssertionSuccess;

/// This is the chance that a test of a distribution fails although the samples truly follow it.
constexpr double falseAlarm = 1e-6;

std::string describe(const glm::dvec3& vector) {
    return (testing::Message() << '(' << vector.x << ", " << vector.y << ", " << vector.z << ')').GetString();
}

bool isWithin(double actual, double expected, double tolerance) {
    return actual == expected || std::abs(actual - expected) <= tolerance;
}

AssertionResult isSame(const Particle& actual, const Particle& expected, double tolerance) {
    if (actual.emitter != expected.emitter || actual.id != expected.id) {
        return AssertionFailure() << "found id " << actual.id << " of emitter " << actual.emitter;
    }
    if (!isWithin(actual.age, expected.age, std::min(tolerance, ageTolerance))) {
        return AssertionFailure() << "age " << actual.age << ", not " << expected.age;
    }
    if (!isWithin(actual.lifetime, expected.lifetime, std::min(tolerance, ageTolerance))) {
        return AssertionFailure() << "lifetime " << actual.lifetime << ", not " << expected.lifetime;
    }
    if (auto result = isNear(actual.position, expected.position, tolerance); !result) return result << " in position";
    return isNear(actual.velocity, expected.velocity, tolerance) << " in velocity";
}

/// Applies Pearson's test on a grid, against the tail bound of Laurent and Massart (2000).
AssertionResult fillGridEvenly(const Particles& particles, const std::vector<Measure>& measures) {
    constexpr int side = 4;
    std::vector<double> counts(static_cast<std::size_t>(std::pow(side, measures.size())));
    for (const Particle& particle : particles) {
        std::size_t cell = 0;
        for (const Measure& measure : measures) {
            cell = cell * side + std::clamp(static_cast<int>(measure(particle) * side), 0, side - 1);
        }
        ++counts[cell];
    }
    const auto cells = static_cast<double>(counts.size());
    const double expected = static_cast<double>(particles.size()) / cells;
    double chiSquared = 0;
    for (const double count : counts) chiSquared += (count - expected) * (count - expected) / expected;
    const double limit = cells - 1 + 2 * std::sqrt((1 - cells) * std::log(falseAlarm)) - 2 * std::log(falseAlarm);
    if (chiSquared <= limit) return AssertionSuccess();
    return AssertionFailure() << "the measures depend on each other: chi squared is " << chiSquared << ", over "
                              << limit;
}

}  // namespace

void must(const Status& status) {
    if (!status) throw std::runtime_error(status.message());
}

Particle only(const Particles& particles) {
    if (particles.size() != 1) throw std::runtime_error(std::to_string(particles.size()) + " particles alive, not 1");
    return particles.front();
}

AssertionResult failsWith(const Status& status, ErrorCode code, const std::string& path) {
    for (const Error& error : status.errors()) {
        if (error.code == code && error.path.starts_with(path)) return AssertionSuccess();
    }
    return AssertionFailure() << (status ? "it succeeded" : status.message());
}

AssertionResult blames(const Status& status, ErrorCode code, const std::unordered_set<InstanceId>& offenders) {
    if (auto result = failsWith(status, code); !result) return result;
    std::unordered_set<InstanceId> named;
    for (const Error& error : status.errors()) {
        if (!error.instance) return AssertionFailure() << "an error names no instance: " << error.message;
        named.insert(*error.instance);
    }
    if (named == offenders) return AssertionSuccess();
    return AssertionFailure() << "the errors name the wrong instances, " << named.size() << " in all";
}

AssertionResult isNear(const glm::dvec3& actual, const glm::dvec3& expected, double tolerance) {
    const double gap = glm::distance(actual, expected);
    if (gap <= tolerance) return AssertionSuccess();
    return AssertionFailure() << describe(actual) << " is " << gap << " from " << describe(expected) << ", over "
                              << tolerance;
}

AssertionResult hasState(const Particle& particle, const reference::State& expected, double fraction) {
    const auto matches = [&](const glm::dvec3& actual, const glm::dvec3& truth) {
        return isNear(actual, truth, fraction * std::max(glm::length(truth), 5.0));
    };
    if (auto result = matches(particle.position, expected.position); !result) return result << " in position";
    return matches(particle.velocity, expected.velocity) << " in velocity";
}

AssertionResult areSame(const Particles& actual, const Particles& expected, double tolerance) {
    if (actual.empty() || actual.size() != expected.size()) {
        return AssertionFailure() << actual.size() << " particles against " << expected.size();
    }
    for (std::size_t i = 0; i < actual.size(); ++i) {
        if (auto result = isSame(actual[i], expected[i], tolerance); !result) {
            return result << ", for id " << expected[i].id << " of emitter " << expected[i].emitter;
        }
    }
    return AssertionSuccess();
}

AssertionResult wereBornAt(const Particles& particles, const std::vector<double>& times, double now,
                           std::uint64_t firstId) {
    if (particles.size() != times.size()) {
        return AssertionFailure() << particles.size() << " particles, not " << times.size();
    }
    for (std::size_t i = 0; i < times.size(); ++i) {
        const double born = now - particles[i].age;
        if (particles[i].id != firstId + i || !isWithin(born, times[i], ageTolerance)) {
            return AssertionFailure() << "id " << particles[i].id << " born at " << born << " is in the place of id "
                                      << firstId + i << " born at " << times[i];
        }
    }
    return AssertionSuccess();
}

AssertionResult lieAt(const Particles& particles, const std::function<glm::dvec3(const Particle&)>& position,
                      double tolerance) {
    if (particles.empty()) return AssertionFailure() << "no particles";
    for (const Particle& particle : particles) {
        if (auto result = isNear(particle.position, position(particle), tolerance); !result) {
            return result << ", for id " << particle.id << " at age " << particle.age;
        }
    }
    return AssertionSuccess();
}

AssertionResult allHave(const Particles& particles, const Measure& measure, double expected, double tolerance) {
    if (particles.empty()) return AssertionFailure() << "no particles";
    for (const Particle& particle : particles) {
        if (!isWithin(measure(particle), expected, tolerance)) {
            return AssertionFailure() << "id " << particle.id << " has " << measure(particle) << ", not " << expected;
        }
    }
    return AssertionSuccess();
}

AssertionResult isUniform(std::vector<double> samples, double slack) {
    if (samples.size() < 100) return AssertionFailure() << "only " << samples.size() << " samples";
    for (const double sample : samples) {
        if (!isWithin(sample, 0.5, 0.5 + slack)) return AssertionFailure() << sample << " lies outside 0 to 1";
    }
    std::sort(samples.begin(), samples.end());
    const auto count = static_cast<double>(samples.size());
    // The Dvoretzky-Kiefer-Wolfowitz inequality bounds how far the samples' distribution strays from the true one.
    const double limit = slack + std::sqrt(std::log(2 / falseAlarm) / (2 * count));
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const double below = (static_cast<double>(i) + 0.5) / count;
        if (!isWithin(samples[i], below, limit)) {
            return AssertionFailure() << "a fraction of " << below << " lies below " << samples[i];
        }
    }
    return AssertionSuccess();
}

AssertionResult areUniform(const Particles& particles, const std::vector<Measure>& measures) {
    for (std::size_t i = 0; i < measures.size(); ++i) {
        std::vector<double> samples(particles.size());
        std::transform(particles.begin(), particles.end(), samples.begin(), measures[i]);
        if (auto result = isUniform(std::move(samples)); !result) return result << ", for measure " << i;
    }
    return fillGridEvenly(particles, measures);
}

Particles where(Particles particles, const std::function<bool(const Particle&)>& condition) {
    std::erase_if(particles, std::not_fn(condition));
    return particles;
}

}  // namespace spindrift::test
