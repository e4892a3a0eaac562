// One step down or up the bloom's pyramid: four bilinear taps, less what is under a threshold.
precision highp float;

uniform sampler2D source;
uniform float threshold;
in vec2 place;
out vec4 color;

vec3 tap(vec2 offset) {
    vec3 light = clamp(textureLod(source, place + offset / vec2(textureSize(source, 0)), 0.0).rgb, 0.0, 8.0);
    float peak = max(light.r, max(light.g, light.b));
    return light * max(peak - threshold, 0.0) / max(peak, 1e-4);
}

void main() {
    color = vec4((tap(vec2(-1, -1)) + tap(vec2(1, -1)) + tap(vec2(-1, 1)) + tap(vec2(1, 1))) / 4.0, 1.0);
}
