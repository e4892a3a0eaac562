#include "simulation/read_back.hpp"

#include "compiler/attributes.hpp"

namespace spindrift {

Result<std::vector<Particle>> readBack(const LoadedEffect& effect, const Instance& instance, const HostWorld& world) {
    std::vector<Particle> particles;
    std::vector<glsl::Texel> texels;
    for (std::size_t index = 0; index < effect.compiled.emitters.size(); ++index) {
        const CompiledEmitter& emitter = effect.compiled.emitters[index];
        const Segment& segment = instance.segmentOf(emitter);
        const std::size_t stride = emitter.features.recordTexels;
        texels.resize(segment.size() * stride);
        const Status read = effect.poolOf(emitter).front().buffer().read(segment.firstTexel * sizeof(glsl::Texel),
                                                                         std::as_writable_bytes(std::span(texels)));
        if (!read) return read.errors();

        const glm::dmat4 worldFromRecords =
            glm::dmat4(glm::mat4(world.hostFromEngine)) * effect.worldFromRecords(instance, emitter.tree, emitter.node);
        for (std::size_t i = 0; i < segment.size(); ++i) {
            const glsl::Particle record = glsl::readRecord(&texels[i * stride], emitter.features.recordLayout);
            if (record.age >= record.lifetime) continue;
            const bool isImmortal = record.lifetime >= glsl::leastImmortalLifetime;
            const double epochs = isImmortal ? glsl::foreverTicks - record.lifetime : 0;
            particles.push_back({.emitter = index,
                                 .id = segment.firstId + i,
                                 .age = (record.age + epochs * glsl::ticksPerEpoch) / ticksPerSecond,
                                 .lifetime = isImmortal ? never : record.lifetime / ticksPerSecond,
                                 .position = worldFromRecords * glm::dvec4(record.position, 1),
                                 .velocity = worldFromRecords * glm::dvec4(record.velocity, 0)});
        }
    }
    return particles;
}

}  // namespace spindrift
