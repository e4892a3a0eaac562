// Draws records as sprites or meshes.
// clang-format off
#include "render/screen.glsl"
#include "render/facing.glsl"
#include "render/fog.glsl"
#include "render/sprite_varyings.glsl"
// clang-format on

uniform Texels sortOrder;
uniform Texels sortedRows;

uvec4 fetchSortedRow(uint index) {
    return fetch(sortedRows, index);
}

#pragma load DrawItem from fetchSortedRow

// Where corners snap coarsely, a square's far edges often meet a pixel's centre. This leaves such pixels out, since the
// rasteriser lets them in on the near edges.
float tieBreak() {
    return sprite == spriteSquare ? 1.0 / 512.0 : 0.0;
}

// A triangle that covers the sprite costs half the vertices of a quad and twice the fill, so it suits small sprites.
vec2 cornerOf(uint vertex, bool usesQuads) {
    return usesQuads ? quadCorner(vertex) : vec2(vertex == 1u ? 3.0 : -1.0, vertex == 2u ? 3.0 : -1.0);
}

void chooseFrames(Particle p) {
    FlipbookSettings book = settings.look.flipbook;
    float age = secondsOf(p.age);
    // Played once with a crossfade, the last frame is reached at death. Without one, each frame has an equal time.
    float once = min(lifeFraction(p, age) * (crossfades ? book.frames - 1.0 : book.frames), book.frames - 1.0);
    // The allowance keeps an age that falls exactly on a change of frame from rounding to the frame before.
    const float allowance = 1e-4;
    float looped = turnsAfter(book.fps / book.frames, timeSinceBirth(p, p.age)) * book.frames + allowance;
    float at =
        (loopsFrames ? looped : once) + (startsAtAnyFrame ? floor(random(p.key, streamFrame) * book.frames) : 0.0);
    vec2 frames = floor(mod(floor(at) + vec2(0.5, 1.5), book.frames));
    vec2 sheetRows = floor((frames + 0.5) / book.cells.x);
    vFlipbookCells = vec4(frames - sheetRows * book.cells.x, sheetRows).xzyw;
    vCrossfade = fract(at);
}

// A particle fades out toward each side of its wrapping volume, so that its jump to the other side is not seen.
float opacityInVolume(Particle p, DrawItem item) {
    vec3 halfSize = 0.5 * settings.motion.wrapSize;
    vec3 inside = halfSize - abs(p.position - item.wrapCenter);
    vec3 shares = clamp(inside / max(settings.motion.wrapFade * halfSize, tinyLength), 0.0, 1.0);
    shares = mix(shares, vec3(1.0), equal(halfSize, vec3(0.0)));
    return shares.x * shares.y * shares.z;
}

void main() {
    DrawItem item = loadDrawItem();
    bool usesQuads = item.vertices != 3u;
    uint triangle = uint(gl_VertexID) / 3u;
    uint nth = usesQuads ? triangle >> 1u : triangle;
    if (isSorted || isMesh) nth = uint(gl_VertexID) / max(item.vertices, 1u);
    uint vertexOfParticle = uint(gl_VertexID) - nth * item.vertices;

    // A sorted draw goes through the entries of sort/keys.vert, of which each names a row and a record in it.
    uint index = item.offset + nth;
    bool isPadding = index >= item.count;
    if (isSorted) {
        uvec4 entry = fetch(sortOrder, item.first + min(index, item.count - 1u));
        item = loadDrawItem(entry.y * texelsOfDrawItem);
        index = entry.z;
    }
    selectEmitter(item.block);

    // Among particles with more vertices than its own, a particle has some to spare.
    if (isSorted && vertexOfParticle >= (isMesh ? uint(meshCorners) : 6u)) {
        isPadding = true;
        vertexOfParticle = 0u;
    }
    Particle p = loadParticle(item.first + min(index, item.count - 1u) * uint(recordTexels));
    if (!isChild) p.key = keyOf(item.seed, item.firstId + index);
    float size = storesAppearance ? p.size : sizeOf(p);
    vec4 color = storesAppearance ? vec4(unpackColor(p.color), p.opacity) : colorOf(p, item.origin);

    if (wraps) color.a *= opacityInVolume(p, item);
    vec4 center = clipOf(item, p.position);
    ScreenScale scale = screenScaleAt(center.w, item);
    vec2 pixels = size * scale.pixelsPerSize * vec2(1.0, sprite == spriteImage ? settings.look.aspect : 1.0);
    vec2 corner = cornerOf(vertexOfParticle, usesQuads);
    Vertex vertex;
    if (liesInScreen) vertex = vertexInScreen(p, item, center, scale, pixels, corner);
    if (!liesInScreen) vertex = vertexInWorld(p, item, center, pixels, corner, vertexOfParticle);

    vTint = blendable(color * item.tint * vec4(vertex.color, 1.0), vertex.coverage);
    vSpritePosition = vertex.spritePosition + (usesQuads ? 0.0 : tieBreak());
    vPixelWidth = vertex.pixelWidth;
    vWorldPosition = worldOf(item, p.position) + camera.worldFromClip * (vertex.clip - center);
    vRight = vertex.axes[0];
    vTop = vertex.axes[1];
    vFront = vec4(vertex.axes[2], settings.look.lighting);
    bool isFoggedAsOne = liesInScreen && fogIsInTint();
    vClearness = clearnessAt(isFoggedAsOne ? worldOf(item, p.position).xyz : vWorldPosition.xyz / vWorldPosition.w);
    if (fogIsInTint()) vTint.rgb *= vClearness;
    vEmitter = vec3(item.block >> 16u, item.block & 0xffffu, item.textureSlot);
    if (hasFlipbook) chooseFrames(p);
    vHookTimes = vec3(joined(timeSinceBirth(p, p.age)), lifeFraction(p, secondsOf(p.age)), item.time);
    vHookRandom = random4(p.key, streamHook);
    vHookValues = settings.hookValues;

    bool isSeen = !isPadding && isAlive(p) && pixels.x > 0.0 && vertex.isInView;
    gl_Position = isSeen ? vertex.clip : collapsed;
}
