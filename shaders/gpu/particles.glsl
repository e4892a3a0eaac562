// Particles' records, and the functions of a particle that the simulation and the drawing share.
#include "gpu/emitter.glsl"

uniform Texels records;
uniform Texels parentRecords;

uvec4 fetchRecord(uint index) {
    return fetch(records, index);
}

uvec4 fetchParentRecord(uint index) {
    return fetch(parentRecords, index);
}

// clang-format off
#include "generated/particle.glsl"
#include "common/age.glsl"
#include "common/modulation.glsl"
#include "common/appearance.glsl"
#include "common/orbit_speed.glsl"
// clang-format on
