// One step of the simulation: each vertex writes one record of the new buffer.
#include "stepping.glsl"

// Only the first recordTexels are captured.
flat out uvec4 texel0;
flat out uvec4 texel1;
flat out uvec4 texel2;
flat out uvec4 texel3;
flat out uvec4 texel4;
flat out uvec4 texel5;
flat out uvec4 texel6;
flat out uvec4 texel7;
flat out uvec4 texel8;

void main() {
    span = loadSpan();
    tune(span.tuning);
    Outcome outcome = stepParticle(span.offset + uint(gl_VertexID));
    texel0 = recordTexel(outcome, 0);
    texel1 = recordTexel(outcome, 1);
    if (recordTexels > 2) texel2 = recordTexel(outcome, 2);
    if (recordTexels > 3) texel3 = recordTexel(outcome, 3);
    if (recordTexels > 4) texel4 = recordTexel(outcome, 4);
    if (recordTexels > 5) texel5 = recordTexel(outcome, 5);
    if (recordTexels > 6) texel6 = recordTexel(outcome, 6);
    if (recordTexels > 7) texel7 = recordTexel(outcome, 7);
    if (recordTexels > 8) texel8 = recordTexel(outcome, 8);
    endVertex();
}
