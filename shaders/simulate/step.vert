// One step of the simulation. Each vertex writes one record of the new buffer.
#include "simulate/inputs.glsl"

void main() {
    storeParticle(stepParticle(loadInputs()));
    endCapturedVertex();
}
