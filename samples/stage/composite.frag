// Blends the glow over the frame in screen mode, which unlike adding never flattens a highlight.
precision highp float;

uniform sampler2D frame;
uniform sampler2D glow;
uniform float strength;
in vec2 uv;
out vec4 color;

void main() {
    vec3 sharp = min(texelFetch(frame, ivec2(uv * vec2(textureSize(frame, 0))), 0).rgb, 1.0);
    color = vec4(1.0 - (1.0 - sharp) * exp(-strength * textureLod(glow, uv, 0.0).rgb), 1.0);
}
