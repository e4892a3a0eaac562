#include "emitter.glsl"

in vec4 tint;
in vec2 aside;
in float depth;

out vec4 fragment;

void main() {
    float inset = (aside.y - abs(aside.x)) / depth;  // pixels inside the edge
    float fade = max(settings.ribbon.softness * aside.y / depth, 1.0);
    float coverage = clamp((inset + 0.5) / fade, 0.0, 1.0);
    fragment = tint * vec4(vec3(premultiply == premultiplyNone ? 1.0 : coverage), coverage);
}
