// Draws records as sprites. There are no vertex buffers: each vertex finds its particle and its corner from its index.
#include "emitter.glsl"
#include "layout/camera.glsl"
#include "layout/rows.glsl"
#include "sources.glsl"
#pragma row Sprites

// clang-format off
#include "kernel/geometry.glsl"
#include "kernel/random.glsl"
#include "kernel/record.glsl"
#include "kernel/value.glsl"
#include "kernel/appearance.glsl"
// clang-format on

layout(std140) uniform CameraBlock {
    Camera camera;
};

out vec4 tint;
out vec2 spot;   // -1 to 1 across the sprite
out float blur;  // the width of a pixel in the same measure

// A smaller sprite would fall between pixel centres and flicker, so it is drawn this wide and dimmed by area instead.
const float leastPixels = sprite == spriteSquare ? 1.0 : sprite == spriteDisc ? 1.5 : 3.0;
// Room for a disc's antialiased rim.
const float marginPixels = sprite == spriteDisc ? 0.5 : 0.0;
// Keeps a hard edge off pixel centres, where the rasteriser and the fragment shader could break the tie differently.
const float nudgePixels = sprite == spriteSquare ? 1.0 / 64.0 : 0.0;

// A triangle that covers the sprite costs half the vertices of a quad and twice the fill, so it suits small sprites.
vec2 cornerOf(uint vertex, bool quads) {
    if (!quads) return vec2(vertex == 1u ? 3.0 : -1.0, vertex == 2u ? 3.0 : -1.0);
    uint corner = vertex < 3u ? vertex : 6u - vertex;  // 0 1 2, 3 2 1
    return vec2(corner & 1u, corner >> 1u) * 2.0 - 1.0;
}

vec4 blendable(vec4 color, float coverage) {
    color = vec4(max(color.rgb, 0.0), clamp(color.a, 0.0, 1.0));
    if (premultiply == premultiplyBoth) color.rgb *= color.a;
    return color * vec4(vec3(premultiply == premultiplyNone ? 1.0 : coverage), coverage);
}

void main() {
    Sprites row = loadSprites();
    bool quads = row.quads != 0u;
    uint triangle = uint(gl_VertexID) / 3u;
    uint item = quads ? triangle >> 1u : triangle;
    uint index = row.offset + item;
    Particle p = loadParticle(row.first + min(index, row.count - 1u), keyOf(row.seed, row.firstId + index));

    vec4 center = camera.clipFromWorld * vec4(p.position, 1.0);
    vec2 clipPerPixel = sizeInPixels ? camera.clipPerPixel * center.w
                                     : camera.clipPerUnit * (camera.clipPerPixel.y * center.w / camera.clipPerUnit.y);
    float scale = sizeInPixels ? camera.pixelRatio : row.sizeScale * camera.clipPerUnit.y / clipPerPixel.y;
    vec2 pixels = sizeOf(p) * scale * vec2(1.0, sprite == spriteImage ? settings.look.aspect : 1.0);
    vec2 drawn = max(pixels, leastPixels);
    vec2 reach = 0.5 * drawn + marginPixels;

    vec2 corner = cornerOf(uint(gl_VertexID) - item * (quads ? 6u : 3u), quads);
    vec2 turn = unitCircle(rotationOf(p));
    vec2 offset = mat2(turn, -turn.y, turn.x) * (corner * reach) + nudgePixels;

    tint = blendable(colorOf(p), (pixels.x * pixels.y) / (drawn.x * drawn.y));
    blur = 2.0 / drawn.x;
    spot = corner * reach / (0.5 * drawn);

    // What is not seen shrinks to a point inside the view, which no clipper has to look at.
    bool onScreen = all(lessThan(abs(center.xy), center.w + length(reach) * clipPerPixel));
    bool seen = index < row.count && isAlive(p) && pixels.x > 0.0 && center.w > 0.0 && onScreen;
    gl_Position = seen ? center + vec4(offset * clipPerPixel, 0.0, 0.0) : vec4(0.0, 0.0, 0.0, 1.0);
}
