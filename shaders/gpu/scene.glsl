// The host's camera, and the depth of its scene.
// clang-format off
#include "layout/camera.glsl"
#include "generated/camera.glsl"
// clang-format on

uniform highp sampler2D sceneDepth;

// The point that is seen at a texel of the depth texture. Its w is 0 where nothing was drawn, which is at the far
// plane: depth 1, or 0 with reversed Z.
vec4 scenePoint(ivec2 texel) {
    ivec2 size = textureSize(sceneDepth, 0);
    texel = clamp(texel, ivec2(0), size - 1);
    float depth = texelFetch(sceneDepth, texel, 0).x;
    vec2 onScreen = (vec2(texel) + 0.5) / vec2(size) * 2.0 - 1.0;
    vec4 point = camera.worldFromClip * vec4(onScreen, mix(camera.leastClipDepth, 1.0, depth), 1.0);
    return camera.hasDepth != 0u && depth > 0.0 && depth < 1.0 ? point / point.w : vec4(0.0);
}

ivec2 sceneTexel(vec4 clip) {
    return ivec2(floor((clip.xy / clip.w * 0.5 + 0.5) * vec2(textureSize(sceneDepth, 0))));
}
