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

layout(location = 0) out vec4 fragment;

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

vec4 imageColor() {
    vec4 color = imageAt(vec2(0.5, -0.5) * vSpritePosition + 0.5);
    if (!imageIsLent || (!targetIsLinear && !imageIsStraight)) return color;
    if (!imageIsStraight) color = straightened(color);
    return multiplied(vec4(inTargetSpace(color.rgb), color.a));
}

// A sprite that is stretched or foreshortened has pixels of another width in each direction.
float pixelWidthOutward() {
    const float narrowest = 1e-4;
    const float widest = 2.0;
    vec2 outward = vSpritePosition / max(length(vSpritePosition), leastDivisor);
    vec2 slope = vec2(dot(dFdx(vSpritePosition), outward), dot(dFdy(vSpritePosition), outward));
    return clamp(length(slope), narrowest, widest);
}

vec4 spriteColor() {
    if (sprite == spriteSquare) return vec4(1.0);
    if (sprite == spriteImage) return imageColor();
    vec4 color = profileAt(length(vSpritePosition), facing == facingCamera ? vPixelWidth : pixelWidthOutward());
    return multiplied(vec4(inTargetSpace(color.rgb), color.a));
}

// A sprite that lies in the screen is lit as a ball would be.
vec3 lighting() {
    float height = sqrt(max(1.0 - dot(vSpritePosition, vSpritePosition), leastDivisor));
    vec3 normal = vFront.xyz;
    if (liesInScreen) normal = mat3(vRight, vTop, vFront.xyz) * normalize(vec3(vSpritePosition, height));
    return mix(vec3(1.0), lightAt(vWorldPosition.xyz / vWorldPosition.w, normal), vFront.w);
}

float softness() {
    vec4 behind = scenePoint(sceneTexel(camera.clipFromWorld * vWorldPosition));
    float gap = dot(camera.depthFromWorld, behind - vWorldPosition / vWorldPosition.w);
    return behind.w == 0.0 ? 1.0 : clamp(gap / settings.look.softDistance, 0.0, 1.0);
}

vec4 afterShadeHook(vec4 color) {
    Shading at = Shading(0.5 * vSpritePosition + 0.5, vWorldPosition.xyz / vWorldPosition.w + camera.originForHooks,
                         vHookTimes.x, vHookTimes.y, vHookTimes.z, vHookRandom, vHookValues);
    return multiplied(callShadeHook(straightened(color), at));
}

void main() {
    selectEmitter(uint(round(vEmitter.x)) << 16u | uint(round(vEmitter.y)));
    vec4 color = spriteColor() * vTint;
    if (isLit) color.rgb *= lighting();
    if (hasShadeHook) color = afterShadeHook(color);
    if (isSoft) color *= vec4(vec3(isPremultiplied() ? softness() : 1.0), softness());
    if (writesDepth && color.a < alphaTestThreshold) discard;
    if (!fogIsInTint()) color = fogged(color, vClearness);
    // With no alpha, the alpha blend adds. So both kinds can be drawn in one call.
    if (addsUnderAlphaBlend) color.a = 0.0;

    // A covering triangle reaches past the top and the right. Zero leaves the target alone there, and unlike a discard
    // it keeps early depth tests.
    bool isInside = sprite == spriteDisc || max(vSpritePosition.x, vSpritePosition.y) <= camera.spriteEdge;
    fragment = isInside ? color : vec4(0.0);
}
