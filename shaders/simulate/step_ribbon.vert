// One step of ribbons. Each vertex writes one record of slots.
#include "simulate/inputs.glsl"

void main() {
    RibbonRecord record = stepRibbon(loadInputs());
    for (int i = 0; i < recordTexels; ++i) captureTexel(i, record.slots[i]);
    endCapturedVertex();
}
