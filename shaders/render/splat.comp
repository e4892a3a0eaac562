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

layout(std430, binding = 1) buffer Sums {
    uint sumWords[];
};

// Adds four bytes to four others, and stops each at 255.
uint addBytes(uint a, uint b) {
    const uint topBits = 0x80808080u;
    uint low = (a & ~topBits) + (b & ~topBits);
    uint overflows = ((a & b) | ((a | b) & low)) & topBits;
    return (low ^ ((a ^ b) & topBits)) | (overflows >> 7u) * 0xffu;
}

// An 8-bit target shows no more than full brightness, so its pixel is one word. In a dense crowd most pixels soon have
// that brightness, and then take no atomic operation at all. A stale first guess only costs another try.
void addToBytes(uint word, uvec4 light) {
    uint added = light.x | light.y << 8u | light.z << 16u | light.w << 24u;
    uint guess = sumWords[word];
    uint sum = addBytes(guess, added);
    if (sum == guess) return;
    do {
        uint found = atomicCompSwap(sumWords[word], guess, sum);
        sum = found == guess ? found : addBytes(found, added);
        guess = found;
    } while (sum != guess);
}

// A float target's pixel has four words. The first two hold the low 16 bits of two channels each, and the others count
// how often those have overflowed. That is rare, so a pixel takes two atomic additions.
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

void splat(Particle p, DrawItem item, ScreenPass pass, bool inBytes) {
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
            uint place = placeInBox(pass, pixel);
            if (inBytes) {
                addToBytes(place, light);
            } else {
                addPair(4u * place, light.xy);
                addPair(4u * place + 1u, light.zw);
            }
        }
        pixel = pixel.x + 1.0 < end.x ? vec2(pixel.x + 1.0, pixel.y) : vec2(first.x, pixel.y + 1.0);
    } while (pixel.y < end.y);
}

void splatShare(Share share, DrawItem item, ScreenPass pass, bool inBytes) {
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
        if (isAlive(p)) splat(p, item, pass, inBytes);
    } while (index < end);
}

// All that is the same for the whole share is read and decided here, outside its loops.
void main() {
    Share share = shareOfInvocation();
    DrawItem item = loadDrawItem(share.row * texelsOfDrawItem);
    selectEmitter(item.block);
    camera = loadCamera(0u);
    ScreenPass pass = loadScreenPass(0u);
    if (pass.wordsPerPixel == 1u) {
        splatShare(share, item, pass, true);
    } else {
        splatShare(share, item, pass, false);
    }
}
