// Draws additive sprites of a few pixels without the rasteriser, which costs far more for a triangle than for so few
// pixels. Each invocation shades all the pixels of one sprite, as sprite.vert and sprite.frag would, and adds them to
// sums that resolve_splats.frag then blends. Turitzin, "Rendering Particles with Compute Shaders", 2020.
// clang-format off
#include "render/screen.glsl"
#include "render/facing.glsl"
#include "render/fog.glsl"
#include "render/band.glsl"
#include "render/drawn_particle.glsl"
#include "render/sprite_varyings.glsl"
#include "render/sprite_outputs.glsl"
#include "render/shading.glsl"
#include "gpu/dispatch.glsl"
#include "gpu/screen_pass.glsl"
// clang-format on

#pragma load DrawItem from fetchRow

// A pixel has four words. The first two hold the low 16 bits of two channels each, and the others count how often those
// have overflowed. That is rare, so a pixel takes two atomic additions, and its sums are still exact in any order.
layout(std430, binding = 1) buffer Sums {
    uint sumWords[];
};

layout(std430, binding = 1) readonly buffer SameSums {
    uvec2 sumHalves[];
};

void addPair(uint word, uvec2 light) {
    uint added = light.x + (light.y << 16u);
    uint at = word;
    do {
        uint before = atomicAdd(sumWords[at], added);
        uint firstOverflows = ((before & 0xffffu) + light.x) >> 16u;
        uint secondOverflows = ((before >> 16u) + light.y + firstOverflows) >> 16u;
        added = at == word ? firstOverflows + (secondOverflows << 16u) : 0u;
        at += 2u;
    } while (added != 0u);
}

// An 8-bit target shows no more than full brightness. In a dense crowd most pixels soon have that, and a plain read
// spares them the atomic additions, which would all wait for each other. A stale answer only costs one of those.
bvec2 arePairsFull(ScreenPass pass, uint word) {
    uvec2 low = sumHalves[word >> 1u];
    return greaterThanEqual(min(low & 0xffffu, low >> 16u), uvec2(pass.fullLevel));
}

bool passesDepthTest(ScreenPass pass, vec2 pixel, float depth) {
    if (pass.depthFunction == passesAlways) return true;
    float ahead = targetDepthAt(pass, pixel) - depth;
    // A float has a step of its own, where the buffer's is finer.
    float tie = max(pass.depthStep, depth * exp2(-22.0));
    return (pass.depthFunction & (ahead > tie ? passesIfLess : ahead < -tie ? passesIfGreater : passesIfEqual)) != 0u;
}

vec2 pixelOf(ScreenPass pass, vec4 clip) {
    return (0.5 * clip.xy / clip.w + 0.5) * pass.viewportSize;
}

void splat(Particle p, DrawItem item, ScreenPass pass) {
    Appearance look = appearanceOf(p, item);
    Vertex middle = vertexInScreen(p, item, look.center, look.scale, look.pixels.xy, vec2(0.0));
    Vertex right = vertexInScreen(p, item, look.center, look.scale, look.pixels.xy, vec2(1.0, 0.0));
    Vertex top = vertexInScreen(p, item, look.center, look.scale, look.pixels.xy, vec2(0.0, 1.0));
    float depth = middle.clip.z / middle.clip.w;
    if (!middle.isInView || min(look.pixels.x, look.pixels.y) <= 0.0 || depth < pass.leastDepth || depth > 1.0) return;
    depth = pass.windowDepth.x * depth + pass.windowDepth.y;
    fillVaryings(p, item, middle, look.center, look.color);
    vec4 worldOfMiddle = vWorldPosition;

    vec2 center = pixelOf(pass, middle.clip);
    mat2 halfAxes = mat2(pixelOf(pass, right.clip) - center, pixelOf(pass, top.clip) - center);
    mat2 cornerFromPixels = inverse(halfAxes);
    vec2 edge = vec2(right.spritePosition.x, top.spritePosition.y);
    vec2 reach = abs(halfAxes[0]) + abs(halfAxes[1]);
    vec2 first = max(ceil(center - reach - 0.5), vec2(pass.firstPixel)) + 0.5;
    vec2 end = min(center + reach, vec2(pass.firstPixel + pass.pixels));

    if (first.x >= end.x || first.y >= end.y) return;
    vec2 pixel = first;
    do {
        vec2 corner = cornerFromPixels * (pixel - center);
        vSpritePosition = corner * edge;
        vWorldPosition = worldOfMiddle +
                         camera.worldFromClip * vec4((pixel - center) * camera.clipPerPixel * middle.clip.w, 0.0, 0.0);
        vec4 color = clamp(shade(cornerFromPixels[0] * edge, cornerFromPixels[1] * edge), 0.0, pass.brightest);
        if (premultiply == premultiplyNone && pass.weighsByAlpha != 0u) color *= color.a;
        uvec4 light = uvec4(ivec4(color * pass.levels + 0.5));
        if (max(abs(corner.x), abs(corner.y)) < 1.0 && light != uvec4(0u) && passesDepthTest(pass, pixel, depth)) {
            uint word = 4u * placeInBox(pass, pixel);
            bvec2 isFull = arePairsFull(pass, word);
            if (!isFull.x) addPair(word, light.xy);
            if (!isFull.y) addPair(word + 1u, light.zw);
        }
        pixel = pixel.x + 1.0 < end.x ? vec2(pixel.x + 1.0, pixel.y) : vec2(first.x, pixel.y + 1.0);
    } while (pixel.y < end.y);
}

void main() {
    Share share = shareOfInvocation();
    DrawItem item = loadDrawItem(share.row * texelsOfDrawItem);
    selectEmitter(item.block);
    uint index = item.offset + share.first;
    uint end = min(item.offset + share.end, item.count);
    if (index >= end) return;
    do {
        // An invocation passes over dead records by itself, so that it does not idle while its neighbours draw.
        Particle p;
        do {
            p = drawnParticleAt(item, index);
            index += share.stride;
        } while (index < end && !isAlive(p));
        if (isAlive(p)) splat(p, item, loadScreenPass(0u));
    } while (index < end);
}
