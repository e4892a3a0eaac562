// Lays what was drawn at low resolution over the host's framebuffer. Each pixel blends its four nearest texels, and
// favours those whose depth is like its own, so that smoke keeps to the edges of the scene. Kopf et al., "Joint
// Bilateral Upsampling", SIGGRAPH 2007.
#include "gpu/screen_pass.glsl"

uniform highp sampler2D layerColor;
uniform highp sampler2D layerDepth;

varying vec2 vPixel;
layout(location = 0) out vec4 fragment;

void main() {
    // In perspective, a depth's distance from the nearer end of its range goes with the inverse of the distance from
    // the eye. So depths are alike within about this share of that distance.
    const float likeShare = 0.02;
    const float leastGap = 1e-7;
    ScreenPass pass = loadScreenPass(0u);
    ivec2 size = textureSize(layerColor, 0);
    vec2 place = vPixel / pass.viewportSize * vec2(size) - 0.5;
    ivec2 low = max(ivec2(floor(place)), 0);
    ivec2 high = min(ivec2(floor(place)) + 1, size - 1);
    vec2 share = fract(place);
    vec4 weights = vec4(1.0 - share.x, share.x, 1.0 - share.x, share.x) * vec4(vec2(1.0 - share.y), vec2(share.y));

    if (pass.depthFunction != passesAlways) {
        float own = targetDepthAt(pass, vPixel);
        vec4 depths = vec4(texelFetch(layerDepth, low, 0).x, texelFetch(layerDepth, ivec2(high.x, low.y), 0).x,
                           texelFetch(layerDepth, ivec2(low.x, high.y), 0).x, texelFetch(layerDepth, high, 0).x);
        vec4 gaps = abs(depths - own) + likeShare * min(own, 1.0 - own) + leastGap;
        weights /= gaps * gaps;
    }
    mat4 colors = mat4(texelFetch(layerColor, low, 0), texelFetch(layerColor, ivec2(high.x, low.y), 0),
                       texelFetch(layerColor, ivec2(low.x, high.y), 0), texelFetch(layerColor, high, 0));
    fragment = colors * (weights / dot(weights, vec4(1.0)));
}
