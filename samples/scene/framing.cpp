#include "scene/framing.hpp"

#include "scene/timeline.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace spindrift::samples {
namespace {

float greatestOf(const Value& value) {
    float factor = value.overLife.empty() ? 1.0F : 0.0F;
    for (const Stop<float>& stop : value.overLife) factor = std::max(factor, stop.value);
    return factor * std::max({value.start.max, value.end.value_or(value.start).max, 0.0F});
}

float greatestSizeOf(const Effect& effect, const Emitter& emitter) {
    const std::optional<SpawnFrom>& from = emitter.spawn.from;
    const float inherited =
        from && from->inheritSize ? greatestSizeOf(effect, effect.emitters[*findEmitter(effect, from->emitter)]) : 1;
    return inherited * greatestOf(emitter.look.size);
}

float spriteRadius(const Effect& effect, const Emitter& emitter) {
    const Look& look = emitter.look;
    if (look.sizeUnit == SizeUnit::Pixels) return 0;
    float radius = look.mesh ? 0.0F : 0.5F;
    if (look.mesh) {
        for (const glm::vec3& vertex : look.mesh->file.data->positions) radius = std::max(radius, glm::length(vertex));
    }
    const float proportion = std::max(greatestOf(look.width), greatestOf(look.height));
    return (radius + glm::length(look.pivot)) * proportion * greatestSizeOf(effect, emitter);
}

}  // namespace

std::vector<Sphere> spheresAround(const Effect& effect, std::span<const Particle> particles,
                                  const glm::mat4& worldFromLocal) {
    std::vector<float> radii;
    radii.reserve(effect.emitters.size());
    const float scale = glm::length(worldFromLocal[0]);
    for (const Emitter& emitter : effect.emitters) radii.push_back(scale * spriteRadius(effect, emitter));

    std::vector<Sphere> spheres;
    for (const Particle& particle : particles) {
        // This leaves out a particle that a hook has sent to infinity.
        if (!std::isfinite(glm::length(particle.position))) continue;
        spheres.push_back({particle.position, radii[particle.emitter]});
        const std::optional<Beam>& beam = effect.emitters[particle.emitter].look.beam;
        if (!beam) continue;
        const glm::vec3 end = beam->space == Space::Local ? worldFromLocal * glm::vec4(beam->to, 1) : beam->to;
        spheres.push_back({end, radii[particle.emitter] + scale * beam->noise});
    }
    return spheres;
}

std::vector<Sphere> measureExtent(Engine& engine, InstanceId instance, const Effect& effect) {
    constexpr std::size_t particleBudget = 4096;
    constexpr int samples = 16;
    constexpr double longestSeconds = 60;
    const double length = std::min(showingTime(effect), longestSeconds);

    std::vector<Particle> seen;
    const std::optional<std::size_t> budgetBefore = engine.particleBudget();
    engine.setParticleBudget(particleBudget);
    for (int i = 0; i < samples; ++i) {
        // The samples crowd toward the start, where a one-shot has its brief flashes.
        const double fraction = (i + 0.9) / samples;
        engine.seek(instance, length * fraction * fraction);
        if (!engine.update(0)) break;
        const Result<std::vector<Particle>> particles = engine.readParticles(instance);
        if (!particles) break;
        seen.insert(seen.end(), particles->begin(), particles->end());
    }
    engine.setParticleBudget(budgetBefore);
    engine.kill(instance);
    return spheresAround(effect, seen);
}

}  // namespace spindrift::samples
