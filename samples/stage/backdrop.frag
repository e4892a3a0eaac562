// Copies the scenery, with its depth, into a framebuffer of any format.
precision highp float;

uniform sampler2D colors;
uniform highp sampler2D depths;
in vec2 uv;
out vec4 color;

void main() {
    ivec2 texel = ivec2(uv * vec2(textureSize(colors, 0)));
    color = texelFetch(colors, texel, 0);
    gl_FragDepth = texelFetch(depths, texel, 0).x;
}
