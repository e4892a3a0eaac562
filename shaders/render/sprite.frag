// clang-format off
#include "gpu/emitter.glsl"
#include "gpu/scene.glsl"
#include "hooks/interface.glsl"
#include "render/color_space.glsl"
#include "render/profiles.glsl"
#include "render/sprite_varyings.glsl"
// clang-format on

// The engine's own images are premultiplied on upload, so that filtering leaves no dark fringe. For a linear target
// they are sRGB textures, so that filtering averages light.
uniform highp sampler2D spriteTexture;

layout(location = 0) out vec4 fragment;

const bool isPremultiplied = premultiply != premultiplyNone;
// This keeps a divisor from zero, and is too small to show.
const float leastDivisor = 1e-6;
// A particle that writes depth leaves out what is less opaque than this.
const float alphaTestThreshold = 0.5;

// The assembler replaces this with the user's onShade, where the emitter has one.
vec4 callShadeHook(vec4 color, Shading at) {
    return color;
}

vec4 straightened(vec4 color) {
    return isPremultiplied ? vec4(color.rgb / max(color.a, leastDivisor), color.a) : color;
}

vec4 multiplied(vec4 color) {
    return vec4(isPremultiplied ? color.rgb * color.a : color.rgb, min(color.a, 1.0));
}

vec2 inTexture(vec2 uv) {
    return imageIsBottomUp ? vec2(uv.x, 1.0 - uv.y) : uv;
}

// Samples a flipbook's frames, and takes nothing from their neighbours on the sheet. A mipmap level keeps the frames
// apart as long as their edges fall between its texels. A coarser level serves only well away from those edges.
vec4 flipbookAt(vec2 uv) {
    const float footprintTexels = 2.0;
    vec2 sheet = settings.look.flipbook.cells;
    ivec2 size = textureSize(spriteTexture, 0);
    vec2 frameTexels = vec2(size) / sheet;
    int sides = int(frameTexels.x) | int(frameTexels.y);
    float lastAligned = size % ivec2(sheet) == ivec2(0) ? round(log2(float(sides & -sides))) : 0.0;
    vec2 toEdge = min(uv, 1.0 - uv) * frameTexels;
    float lastClear = floor(log2(max(min(toEdge.x, toEdge.y) / footprintTexels, 1.0)));

    float texelsPerPixel = max(length(dFdx(uv) * frameTexels), length(dFdy(uv) * frameTexels));
    float level = min(log2(max(texelsPerPixel, 1.0)), max(lastAligned, lastClear));
    vec2 inset = min(0.5 * exp2(ceil(level)) / frameTexels, 0.5);
    uv = clamp(uv, inset, 1.0 - inset);
    vec4 color = textureLod(spriteTexture, inTexture((vFlipbookCells.xy + uv) / sheet), level);
    if (!crossfades) return color;
    return mix(color, textureLod(spriteTexture, inTexture((vFlipbookCells.zw + uv) / sheet), level), vCrossfade);
}

vec4 imageColor() {
    vec2 uv = vec2(0.5, -0.5) * vSpritePosition + 0.5;
    vec4 color = hasFlipbook ? flipbookAt(uv) : texture(spriteTexture, inTexture(uv));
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
    vec3 normal = liesInScreen ? normalize(vec3(vSpritePosition, height)) : vec3(0.0, 0.0, 1.0);
    return mix(vec3(1.0), camera.ambient + camera.lightColor * max(dot(normal, vLight.xyz), 0.0), vLight.w);
}

float softness() {
    vec4 behind = scenePoint(sceneTexel(camera.clipFromWorld * vWorldPosition));
    float gap = dot(camera.depthFromWorld, behind - vWorldPosition / vWorldPosition.w);
    return behind.w == 0.0 ? 1.0 : clamp(gap / settings.look.softDistance, 0.0, 1.0);
}

vec4 afterShadeHook(vec4 color) {
    Shading at = Shading(0.5 * vSpritePosition + 0.5, vWorldPosition.xyz / vWorldPosition.w + camera.origin,
                         vHookTimes.x, vHookTimes.y, vHookTimes.z, vHookRandom, vHookValues);
    return multiplied(callShadeHook(straightened(color), at));
}

void main() {
    vec4 color = spriteColor() * vTint;
    if (isLit) color.rgb *= lighting();
    if (hasShadeHook) color = afterShadeHook(color);
    if (isSoft) color *= vec4(vec3(isPremultiplied ? softness() : 1.0), softness());
    if (writesDepth && color.a < alphaTestThreshold) discard;

    // A covering triangle reaches past the top and the right. Zero leaves the target alone there, and unlike a discard
    // it keeps early depth tests.
    bool isInside = sprite == spriteDisc || max(vSpritePosition.x, vSpritePosition.y) <= 1.0;
    fragment = isInside ? color : vec4(0.0);
}
