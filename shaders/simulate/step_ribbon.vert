// One step of ribbons. Each vertex writes one slot.
#include "simulate/inputs.glsl"

void main() {
    captured0 = stepRibbon(loadInputs());
    endCapturedVertex();
}
