// Draws records as sprites, meshes, a strip or beams.
// clang-format off
#include "render/screen.glsl"
#include "render/facing.glsl"
#include "render/fog.glsl"
#include "render/band.glsl"
#include "render/beam.glsl"
#include "render/sprite_varyings.glsl"
#include "render/sprite_outputs.glsl"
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
    if (isSorted || isMesh || band == bandBeam) nth = uint(gl_VertexID) / max(item.vertices, 1u);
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
    if (isSorted && vertexOfParticle >= (meshCorners > 0 ? uint(meshCorners) : 6u)) {
        isPadding = true;
        vertexOfParticle = 0u;
    }
    // A strip's quad leads from one particle to the next, and each of its ends has that particle's looks.
    if (band == bandStrip && quadCorner(vertexOfParticle).y > 0.0) isPadding = ++index >= item.count;
    if (band == bandStrip && quadCorner(vertexOfParticle).y < 0.0) isPadding = index + 1u >= item.count;
    Particle p = withBirthTime(particleAt(item, index), item.emitterTime, 0.0);
    if (!isChild) p.key = keyOf(item.seed, item.firstId + index);
    float size = storesAppearance ? p.size : sizeOf(p);
    vec4 color = storesAppearance ? vec4(unpackColor(p.color), p.opacity) : colorOf(p, item.origin);

    if (wraps) color.a *= opacityInVolume(p, item);
    vec4 center = clipOf(item, p.position);
    ScreenScale scale = screenScaleAt(center.w, item);
    vec3 pixels =
        size * scale.pixelsPerSize * vec3(1.0, sprite == spriteImage && !isMesh ? settings.look.aspect : 1.0, 1.0);
    if (hasProportions) pixels *= proportionsOf(p);
    vec2 corner = cornerOf(band == bandBeam ? vertexOfParticle % 6u : vertexOfParticle, usesQuads);

    Vertex vertex;
    if (band == bandStrip) {
        vertex = vertexOfStrip(p, item, index, size, corner);
    } else if (band == bandBeam) {
        vertex = vertexOfBeam(p, item, vertexOfParticle / 6u, size, corner);
    } else if (liesInScreen) {
        vertex = vertexInScreen(p, item, center, scale, pixels.xy, corner);
    } else {
        vertex = vertexInWorld(p, item, center, pixels, corner, vertexOfParticle);
    }
    if (!usesQuads) vertex.spritePosition += tieBreak();
    vertex.isInView =
        vertex.isInView && !isPadding && isAlive(p) && (band != bandNone || min(pixels.x, pixels.y) > 0.0);
    emitVertex(p, item, vertex, center, color);
}
