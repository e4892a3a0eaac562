// The numbers of the emitter that this program serves.
#include "layout/settings.glsl"
#pragma features

layout(std140) uniform EmitterBlock {
    Settings settings;
    uvec4 stops[stopTexels];
};

#ifdef TUNED
// Parameters give an instance numbers of its own: a copy of the block above, in a buffer with the other instances'.
uniform Texels tunings;
#pragma texels Settings tunings

Settings tunedSettings;
uint tunedStops;
#define settings tunedSettings

void tune(uint entry) {
    uint first = entry * (texelsOfSettings + uint(stopTexels));
    tunedSettings = loadSettings(first);
    tunedStops = first + texelsOfSettings;
}

uvec4 stopWords(int index) {
    return fetch(tunings, tunedStops + uint(index));
}
#else
void tune(uint entry) {}

uvec4 stopWords(int index) {
    return stops[index];
}
#endif

vec4 stopAt(int index) {
    return uintBitsToFloat(stopWords(index));
}
