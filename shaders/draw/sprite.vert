// Draws records as sprites or meshes.
// clang-format off
#include "draw/screen.glsl"
#include "draw/item.glsl"
#include "draw/facing.glsl"
#define BETWEEN out
#include "draw/varyings.glsl"
// clang-format on

// A triangle that covers the sprite costs half the vertices of a quad and twice the fill, so it suits small sprites.
vec2 cornerOf(uint vertex, bool quads) {
    return quads ? quadCorner(vertex) : vec2(vertex == 1u ? 3.0 : -1.0, vertex == 2u ? 3.0 : -1.0);
}

// Where corners snap coarsely, a square's far edges often meet a pixel's centre. This leaves such pixels out, since the
// rasteriser lets them in on the near edges.
const float tieBreak = sprite == spriteSquare ? 1.0 / 512.0 : 0.0;

struct Shade {
    float size;
    vec4 color;
};

Shade shadeOf(Particle p, uint record, vec3 instanceOrigin) {
    if (shadeTexel == 0) return Shade(sizeOf(p), colorOf(p, instanceOrigin));
    uvec4 texel = fetchRecord(record * uint(recordTexels) + uint(shadeTexel));
    return Shade(uintBitsToFloat(texel.x), vec4(unpackColor(texel.z), uintBitsToFloat(texel.y)));
}

void chooseFrames(Particle p) {
    FlipbookSettings book = settings.look.flipbook;
    float age = secondsOf(p.age);
    // Played once with blending, the last frame is reached at death; without, each frame has an equal share.
    float once = min(lifeShare(p, age) * (blendsFrames ? book.frames - 1.0 : book.frames), book.frames - 1.0);
    float at = (loopsFrames ? age * book.fps : once) +
               (startsAtAnyFrame ? floor(random(p.key, drawFrame) * book.frames) : 0.0);
    vec2 frames = floor(mod(floor(at) + vec2(0.5, 1.5), book.frames));
    vec2 sheetRows = floor((frames + 0.5) / book.cells.x);
    cells = vec4(frames - sheetRows * book.cells.x, sheetRows).xzyw;
    fade = fract(at);
}

void main() {
    bool quads = loadSprites().quads != 0u;
    uint triangle = uint(gl_VertexID) / 3u;
    uint nth = meshCorners > 0 ? uint(gl_VertexID) / uint(max(meshCorners, 1)) : quads ? triangle >> 1u : triangle;
    uint vertexOfItem = uint(gl_VertexID) - nth * (meshCorners > 0 ? uint(meshCorners) : quads ? 6u : 3u);

    Item item = itemAt(nth);
    Sprites row = item.row;
    tune(row.tuning);
    uint record = row.first + min(item.index, row.count - 1u);
    Particle p = loadParticle(record, keyOf(row.seed, row.firstId + item.index));
    Shade shade = shadeOf(p, record, row.origin);

    vec4 center = clipOf(row, p.position);
    Lens lens = lensAt(center, row);
    vec2 pixels = shade.size * lens.pixelsPerSize * vec2(1.0, sprite == spriteImage ? settings.look.aspect : 1.0);
    vec2 corner = cornerOf(vertexOfItem, quads);
    Vertex vertex;
    if (liesInScreen) vertex = inScreen(p, row, center, lens, pixels, corner);
    if (!liesInScreen) vertex = inWorld(p, row, center, pixels, corner, vertexOfItem);

    tint = blendable(shade.color * row.tint * vec4(vertex.color, 1.0), vertex.coverage);
    spot = vertex.spot + (quads ? 0.0 : tieBreak);
    blur = vertex.blur;
    place = vec4(worldOf(row, p.position).xyz, 1.0) + camera.worldFromClip * (vertex.clip - center);
    light = vec4(vertex.light, settings.look.lighting);
    if (hasFlipbook) chooseFrames(p);
    moment = vec3(secondsOf(p.age), lifeShare(p, secondsOf(p.age)), row.time);
    draws = vec4(random2(p.key, drawHook), random2(p.key, drawHook + 2u));
    hookValues = settings.hookValues;

    bool seen = item.index < row.count && isAlive(p) && pixels.x > 0.0 && vertex.inView;
    gl_Position = seen ? vertex.clip : nowhere;
}
