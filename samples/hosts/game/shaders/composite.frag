#version 330 core
uniform sampler2D picture;
uniform sampler2D glow;
in vec2 uv;
out vec4 color;

// Two bilinear taps, half a texel apart, hide the texels of a small mipmap level.
vec3 blurredGlow(int level) {
    vec2 offset = 0.25 / vec2(textureSize(glow, level));
    return 0.5 * (textureLod(glow, uv - offset, float(level)).rgb + textureLod(glow, uv + offset, float(level)).rgb);
}

void main() {
    color = vec4(texelFetch(picture, ivec2(gl_FragCoord.xy), 0).rgb + blurredGlow(3), 1.0);
}
