// Draws records as sprites.
#include "draw/screen.glsl"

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
    return quads ? quadCorner(vertex) : vec2(vertex == 1u ? 3.0 : -1.0, vertex == 2u ? 3.0 : -1.0);
}

struct Shade {
    float size;
    vec4 color;
};

Shade shadeOf(Particle p, uint record, vec3 instanceOrigin) {
    if (shadeTexel == 0) return Shade(sizeOf(p), colorOf(p, instanceOrigin));
    uvec4 texel = fetchRecord(record * uint(recordTexels) + uint(shadeTexel));
    return Shade(uintBitsToFloat(texel.x), vec4(unpackColor(texel.z), uintBitsToFloat(texel.y)));
}

void main() {
    Sprites row = loadSprites();
    tune(row.tuning);
    bool quads = row.quads != 0u;
    uint triangle = uint(gl_VertexID) / 3u;
    uint item = quads ? triangle >> 1u : triangle;
    uint index = row.offset + item;
    uint record = row.first + min(index, row.count - 1u);
    Particle p = loadParticle(record, keyOf(row.seed, row.firstId + index));
    Shade shade = shadeOf(p, record, row.origin);

    vec4 center = clipOf(row, p.position);
    Lens lens = lensAt(center, row);
    vec2 pixels = shade.size * lens.pixelsPerSize * vec2(1.0, sprite == spriteImage ? settings.look.aspect : 1.0);
    vec2 drawn = max(pixels, leastPixels);
    vec2 reach = 0.5 * drawn + marginPixels;

    vec2 corner = cornerOf(uint(gl_VertexID) - item * (quads ? 6u : 3u), quads);
    vec2 turn = unitCircle(rotationOf(p));
    vec2 offset = mat2(turn, -turn.y, turn.x) * (corner * reach) + nudgePixels;

    tint = blendable(shade.color * row.tint, (pixels.x * pixels.y) / (drawn.x * drawn.y));
    blur = 2.0 / drawn.x;
    spot = corner * reach / (0.5 * drawn);

    bool onScreen = all(lessThan(abs(center.xy), center.w + length(reach) * lens.clipPerPixel));
    bool seen = index < row.count && isAlive(p) && pixels.x > 0.0 && center.w > 0.0 && onScreen;
    gl_Position = seen ? center + vec4(offset * lens.clipPerPixel, 0.0, 0.0) : nowhere;
}
