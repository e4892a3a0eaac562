// clang-format off
#include "emitter.glsl"
#include "scene.glsl"
#include "kernel/random.glsl"
#include "kernel/value.glsl"
#include "draw/color_space.glsl"
#include "draw/profiles.glsl"
#include "hooks/interface.glsl"
#define BETWEEN in
#include "draw/varyings.glsl"
// clang-format on

uniform highp sampler2D image;  // the engine's own are premultiplied on upload, so that filtering leaves no dark fringe

out vec4 fragment;

const bool isPremultiplied = premultiply != premultiplyNone;

vec4 straightened(vec4 color) {
    return isPremultiplied ? vec4(color.rgb / max(color.a, 1e-6), color.a) : color;
}

vec4 multiplied(vec4 color) {
    return vec4(isPremultiplied ? color.rgb * color.a : color.rgb, min(color.a, 1.0));
}

vec4 imageAt(vec2 uv) {
    return texture(image, imageIsBottomUp ? vec2(uv.x, 1.0 - uv.y) : uv);
}

vec4 imageColor() {
    vec2 uv = vec2(0.5, -0.5) * spot + 0.5;
    vec4 color = imageAt(uv);
    if (hasFlipbook) {
        // Half a texel in from the frame's edge, the filter takes nothing from its neighbour.
        vec2 sheet = settings.look.flipbook.cells;
        vec2 inset = min(0.5 * sheet / vec2(textureSize(image, 0)), 0.5);
        uv = clamp(uv, inset, 1.0 - inset);
        color = imageAt((cells.xy + uv) / sheet);
        if (blendsFrames) color = mix(color, imageAt((cells.zw + uv) / sheet), fade);
    }
#ifndef LINEAR_TARGET
    if (!imageIsStraight) return color;
#endif
    if (!imageIsStraight) color = straightened(color);
    return multiplied(vec4(forTarget(color.rgb), color.a));
}

vec4 spriteColor() {
    if (sprite == spriteSquare) return vec4(1.0);
    if (sprite == spriteImage) return imageColor();
    // A sprite that is stretched or foreshortened has pixels of another width in each direction.
    vec2 outward = spot / max(length(spot), 1e-6);
    float width = facing == facingCamera
                      ? blur
                      : clamp(length(vec2(dot(dFdx(spot), outward), dot(dFdy(spot), outward))), 1e-4, 2.0);
    vec4 color = profileAt(length(spot), width);
    return multiplied(vec4(forTarget(color.rgb), color.a));
}

// A sprite that lies in the screen is lit as a ball would be.
vec3 lighting() {
    vec3 normal = liesInScreen ? normalize(vec3(spot, sqrt(max(1.0 - dot(spot, spot), 1e-6)))) : vec3(0.0, 0.0, 1.0);
    return mix(vec3(1.0), camera.ambient + camera.lightColor * max(dot(normal, light.xyz), 0.0), light.w);
}

float softness() {
    vec4 behind = scenePoint(sceneTexel(camera.clipFromWorld * place));
    float gap = dot(camera.depthFromWorld, behind - place / place.w);
    return behind.w == 0.0 ? 1.0 : clamp(gap / settings.look.softDistance, 0.0, 1.0);
}

void main() {
    vec4 color = spriteColor() * tint;
    if (isLit) color.rgb *= lighting();
#ifdef SHADE_HOOK
    Shading at = Shading(0.5 * spot + 0.5, place.xyz / place.w, moment.x, moment.y, moment.z, draws, hookValues);
    color = multiplied(onShade(straightened(color), at));
#endif
    if (isSoft) color *= vec4(vec3(isPremultiplied ? softness() : 1.0), softness());
    if (writesDepth && color.a < 0.5) discard;

    // A covering triangle reaches past the top and the right. Zero leaves the target alone there, and unlike a discard
    // it keeps early depth tests.
    bool inside = sprite == spriteDisc || max(spot.x, spot.y) <= 1.0;
    fragment = inside ? color : vec4(0.0);
}
