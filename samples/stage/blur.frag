// Takes one step down or up the bloom's pyramid: it averages four bilinear taps, less what is under a threshold.
precision highp float;

uniform sampler2D source;
uniform float threshold;
in vec2 uv;
out vec4 color;

// Light is capped, so that one very bright pixel cannot flood its surroundings.
const float maxLight = 8.0;
// This keeps black from being divided by zero.
const float minPeak = 1e-4;

vec3 tap(vec2 offset) {
    vec3 light = clamp(textureLod(source, uv + offset / vec2(textureSize(source, 0)), 0.0).rgb, 0.0, maxLight);
    float peak = max(light.r, max(light.g, light.b));
    return light * max(peak - threshold, 0.0) / max(peak, minPeak);
}

void main() {
    color = vec4((tap(vec2(-1, -1)) + tap(vec2(1, -1)) + tap(vec2(-1, 1)) + tap(vec2(1, 1))) / 4.0, 1.0);
}
