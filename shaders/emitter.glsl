// The numbers of the emitter that this program serves.
#include "layout/settings.glsl"
#pragma features

layout(std140) uniform EmitterBlock {
    Settings settings;
    vec4 stops[stopTexels];
};
