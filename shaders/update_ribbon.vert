// One step of an emitter's ribbons: each vertex writes one slot.
#include "stepping.glsl"

flat out uvec4 texel0;

void main() {
    span = loadSpan();
    tune(span.tuning);
    texel0 = stepRibbon(span.offset + uint(gl_VertexID));
    endVertex();
}
