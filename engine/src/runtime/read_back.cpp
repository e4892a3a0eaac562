#include "runtime/read_back.hpp"

#include "effect/lifetime.hpp"

namespace spindrift {

Result<std::vector<Particle>> readBack(const LoadedEffect& loaded, const Instance& instance) {
    std::vector<Particle> particles;
    std::vector<glm::uvec4> texels;
    for (std::size_t emitter = 0; emitter < loaded.pools.size(); ++emitter) {
        const Pool& pool = loaded.pools[emitter];
        const Segment& segment = pool.segmentOf(instance);
        const Recipe& recipe = pool.material.recipe;
        const std::size_t stride = recipe.features.recordTexels;
        texels.resize(segment.size() * stride);
        const Status read = pool.simulation->records().buffer().read(segment.start * recipe.recordBytes(),
                                                                     std::as_writable_bytes(std::span(texels)));
        if (!read) return read.errors();

        const glm::mat4x3 worldFromRecords(loaded.worldFromRecords(pool, instance));
        for (std::size_t i = 0; i < segment.size(); ++i) {
            const glm::uvec4& place = texels[i * stride];
            const glm::uvec4& pace = texels[i * stride + 1];
            if (place.w >= pace.w) continue;
            particles.push_back({.emitter = emitter,
                                 .id = segment.firstId + i,
                                 .age = place.w / ticksPerSecond,
                                 .lifetime = pace.w == glsl::foreverTicks ? never : pace.w / ticksPerSecond,
                                 .position = worldFromRecords * glm::vec4(glm::uintBitsToFloat(glm::uvec3(place)), 1),
                                 .velocity = glm::mat3(worldFromRecords) * glm::uintBitsToFloat(glm::uvec3(pace))});
        }
    }
    return particles;
}

}  // namespace spindrift
