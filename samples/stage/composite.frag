// Screens the glow over the frame, which unlike adding it never flattens a highlight.
precision highp float;

uniform sampler2D frame;
uniform sampler2D glow;
uniform float strength;
in vec2 place;
out vec4 color;

void main() {
    vec3 sharp = min(texelFetch(frame, ivec2(place * vec2(textureSize(frame, 0))), 0).rgb, 1.0);
    color = vec4(1.0 - (1.0 - sharp) * exp(-strength * textureLod(glow, place, 0.0).rgb), 1.0);
}
