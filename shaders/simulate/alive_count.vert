// Counts the living among a run of records. ES has no query that counts, so the CPU adds up these partial counts.
#include "gpu/particles.glsl"
#pragma load CountItem from attributes

flat out uint aliveCount;

void main() {
    CountItem item = loadCountItem();
    uint begin = (item.offset + uint(gl_VertexID)) * recordsPerPartialCount;
    uint end = min(begin + recordsPerPartialCount, item.records);
    uint sum = 0u;
    for (uint i = begin; i < end; ++i) sum += isAlive(loadParticle(item.first + i * item.recordTexels)) ? 1u : 0u;
    aliveCount = sum;
    endCapturedVertex();
}
