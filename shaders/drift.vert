// A step for survivors that only fly, all alike. The CPU has solved the flight, once for them all.
#include "feedback.glsl"
#include "layout/rows.glsl"
#include "texels.glsl"
#pragma row Drift
#pragma features

uniform Texels records;

flat out uvec4 texel0;
flat out uvec4 texel1;
flat out uvec4 texel2;

void main() {
    Drift drift = loadDrift();
    uint first = (drift.source + uint(gl_VertexID)) * uint(recordTexels);
    uvec4 place = fetch(records, first);
    uvec4 pace = fetch(records, first + 1u);
    vec3 velocity = uintBitsToFloat(pace.xyz);
    vec3 position = uintBitsToFloat(place.xyz) + (velocity * drift.integrals.x + drift.pull * drift.integrals.y);
    velocity += (drift.pull - drift.drag * velocity) * drift.integrals.x;

    texel0 = uvec4(floatBitsToUint(position), place.w + min(drift.stepTicks, foreverTicks - 1u - place.w));
    texel1 = uvec4(floatBitsToUint(velocity), pace.w);
    if (recordTexels > 2) texel2 = fetch(records, first + 2u);
    endVertex();
}
