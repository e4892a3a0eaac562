// Adds the sums of splat.comp to the host's framebuffer.
// clang-format off
#include "generated/driver.glsl"
#include "gpu/screen_pass.glsl"
// clang-format on

uniform Texels splatSums;

varying vec2 vPixel;
layout(location = 0) out vec4 fragment;

// What overflowed from a low word's first channel ran into its second, and is taken out again here.
uvec2 pairOf(uint low, uint high) {
    uint overflows = high & 0xffffu;
    return uvec2((low & 0xffffu) + (overflows << 16u), (low >> 16u) + (high & 0xffff0000u) - overflows);
}

void main() {
    ScreenPass pass = loadScreenPass(0u);
    uint word = pass.wordsPerPixel * placeInBox(pass, vPixel);
    uvec4 words = fetch(splatSums, word / 4u);
    uvec4 bytes = (uvec4(words[word % 4u]) >> uvec4(0u, 8u, 16u, 24u)) & 0xffu;
    uvec4 sums = pass.wordsPerPixel == 1u ? bytes : uvec4(pairOf(words.x, words.z), pairOf(words.y, words.w));
    fragment = vec4(sums) / pass.levels;
}
