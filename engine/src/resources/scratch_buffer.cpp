#include "resources/scratch_buffer.hpp"

namespace spindrift {

Status ScratchBuffer::reserve(std::size_t texels) {
    constexpr std::size_t leastCapacity = 256;
    if (texels > capacity() && !allocate(std::max(texels + texels / 2, leastCapacity))) {
        if (Status exact = allocate(texels); !exact) return exact;
    }
    usage_.note(texels);
    return {};
}

Status ScratchBuffer::fill(std::span<const glm::uvec4> texels) {
    Status reserved = reserve(texels.size());
    if (reserved && !texels.empty()) stream(texels);
    return reserved;
}

void ScratchBuffer::trim(double now) {
    usage_.endUpdate(now);
    if (usage_.isOversized(capacity())) release();
}

}  // namespace spindrift
