// The colour of one pixel of a sprite, a mesh or a band, from the varyings.
// clang-format off
#include "gpu/emitter.glsl"
#include "gpu/scene.glsl"
#include "hooks/interface.glsl"
#include "render/color_space.glsl"
#include "render/fog.glsl"
#include "render/lighting.glsl"
#include "render/profiles.glsl"
#include "render/sprite_varyings.glsl"
#include "render/image.glsl"
// clang-format on

bool isPremultiplied() {
    return premultiply != premultiplyNone;
}
// This keeps a divisor from zero, and is too small to show.
const float leastDivisor = 1e-6;
// A particle that writes depth leaves out what is less opaque than this.
const float alphaTestThreshold = 0.5;

// The assembler replaces this with the user's onShade, where the emitter has one.
vec4 callShadeHook(vec4 color, Shading at) {
    return color;
}

vec4 straightened(vec4 color) {
    return isPremultiplied() ? vec4(color.rgb / max(color.a, leastDivisor), color.a) : color;
}

vec4 multiplied(vec4 color) {
    return vec4(isPremultiplied() ? color.rgb * color.a : color.rgb, min(color.a, 1.0));
}

vec4 faded(vec4 color, float share) {
    return color * vec4(vec3(isPremultiplied() ? share : 1.0), share);
}

vec4 imageColor(Footprint at) {
    vec4 color = imageAt(at);
    if (!imageIsLent || (!targetIsLinear && !imageIsStraight)) return color;
    if (!imageIsStraight) color = straightened(color);
    return multiplied(vec4(inTargetSpace(color.rgb), color.a));
}

// A sprite that is stretched or foreshortened has pixels of another width in each direction.
float pixelWidthOutward(Footprint at, vec2 position) {
    const float narrowest = 1e-4;
    const float widest = 2.0;
    vec2 outward = vec2(2.0, -2.0) * position / max(length(position), leastDivisor);
    return clamp(length(vec2(dot(at.alongX, outward), dot(at.alongY, outward))), narrowest, widest);
}

vec4 spriteColor(Footprint at) {
    if (sprite == spriteSquare) return vec4(1.0);
    if (sprite == spriteImage) return imageColor(at);
    vec2 position = mapsSprite ? vec2(2.0, -2.0) * (at.uv - 0.5) : vSpritePosition;
    if (band != bandNone) position.x = 0.0;
    vec4 color = profileAt(length(position), isRound() ? vProfile : termsOfProfile(pixelWidthOutward(at, position)));
    return multiplied(vec4(inTargetSpace(color.rgb), color.a));
}

// A sprite that lies in the screen has the normals of a ball, and a band that faces the camera those of a tube.
vec3 surfaceNormal() {
    if (!liesInScreen && (band == bandNone || bandIsFlat)) return vFront.xyz;
    vec2 position = band == bandNone ? vSpritePosition : vec2(0.0, vSpritePosition.y);
    float height = sqrt(max(1.0 - dot(position, position), leastDivisor));
    return mat3(vRight, vTop, vFront.xyz) * normalize(vec3(position, height));
}

vec3 worldPosition() {
    return vWorldPosition.xyz / vWorldPosition.w;
}

// clang-format off
#include "render/material.glsl"
// clang-format on

float softness() {
    vec4 behind = scenePoint(sceneTexel(camera.clipFromWorld * vWorldPosition));
    float gap = dot(camera.depthFromWorld, behind - vWorldPosition / vWorldPosition.w);
    return behind.w == 0.0 ? 1.0 : clamp(gap / settings.look.softDistance, 0.0, 1.0);
}

vec4 afterShadeHook(vec4 color) {
    Shading at = Shading(0.5 * vSpritePosition + 0.5, worldPosition() + camera.originForHooks, vHookTimes.x,
                         vHookTimes.y, vHookTimes.z, vHookRandom, vHookValues, vHookData);
    return multiplied(callShadeHook(straightened(color), at));
}

// The two vectors are the changes of vSpritePosition from one pixel to the next.
vec4 shade(vec2 alongX, vec2 alongY) {
    const vec2 uvPerPosition = vec2(0.5, -0.5);
    Footprint at = Footprint(uvPerPosition * vSpritePosition + 0.5, uvPerPosition * alongX, uvPerPosition * alongY);
    vec4 mask = vec4(1.0);
    if (hasMask) mask = maskAt(at);

    vec4 color;
    if (hasMaterial) color = materialColor(at, mask);
    if (!hasMaterial) color = spriteColor(at) * vTint;
    if (isLit) color.rgb *= mix(vec3(1.0), lightAt(worldPosition(), surfaceNormal()), vFront.w);
    if (hasRim) color = withRim(color);
    if (hasShadeHook) color = afterShadeHook(color);
    if (isSoft) color = faded(color, softness());
    if (fadesNear) color = faded(color, nearness());
    if (writesDepth) {
        if (color.a < alphaTestThreshold) discard;
    }
    color = fogged(color);
    if (distorts) color = overDistortedScene(color, mask);
    // With no alpha, the alpha blend adds. So both kinds can be drawn in one call.
    if (addsUnderAlphaBlend) color.a = 0.0;
    return color;
}
