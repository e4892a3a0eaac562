// clang-format off
#include "emitter.glsl"
#include "kernel/random.glsl"
#include "kernel/value.glsl"
#include "draw/profiles.glsl"
// clang-format on

uniform highp sampler2D image;  // the engine's own are premultiplied on upload, so that filtering leaves no dark fringe

in vec4 tint;
in vec2 spot;
in float blur;

out vec4 fragment;

vec4 imageColor() {
    vec4 color = texture(image, vec2(0.5, imageIsBottomUp ? 0.5 : -0.5) * spot + 0.5);
    return imageIsStraight && premultiply != premultiplyNone ? vec4(color.rgb * color.a, color.a) : color;
}

vec4 spriteColor() {
    if (sprite == spriteSquare) return vec4(1.0);
    if (sprite == spriteImage) return imageColor();
    vec4 color = profileAt(length(spot), blur);
    return vec4(premultiply == premultiplyNone ? color.rgb : color.rgb * color.a, min(color.a, 1.0));
}

void main() {
    // A covering triangle reaches past the top and the right. Zero leaves the target alone there, and unlike a discard
    // it keeps early depth tests.
    bool inside = sprite == spriteDisc || max(spot.x, spot.y) <= 1.0;
    vec4 color = spriteColor() * tint;
    fragment = inside ? color : vec4(0.0);
}
