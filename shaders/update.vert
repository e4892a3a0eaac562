// One step of the simulation: each vertex writes one record of the new buffer.
#include "emitter.glsl"
#include "layout/rows.glsl"
#include "sources.glsl"
#pragma row Span

Span span;

#include "kernel/kernel.glsl"

// Only the first recordTexels are captured.
flat out uvec4 texel0;
flat out uvec4 texel1;
flat out uvec4 texel2;

void main() {
    span = loadSpan();
    Particle p = stepParticle(span.offset + uint(gl_VertexID));
    texel0 = recordTexel(p, 0);
    texel1 = recordTexel(p, 1);
    texel2 = recordTexel(p, 2);
    gl_Position = vec4(0.0, 0.0, 0.0, 1.0);
}
