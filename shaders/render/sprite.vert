// Draws records as sprites, meshes, a strip or beams.
// clang-format off
#include "render/screen.glsl"
#include "render/facing.glsl"
#include "render/fog.glsl"
#include "render/band.glsl"
#include "render/beam.glsl"
#include "render/drawn_particle.glsl"
#include "render/outline.glsl"
#include "render/sprite_varyings.glsl"
#include "render/sprite_outputs.glsl"
// clang-format on

uniform Texels sortOrder;
uniform Texels sortedRows;

uvec4 fetchSortedRow(uint index) {
    return fetch(sortedRows, index);
}

#pragma load DrawItem from attributes
#pragma load DrawItem from fetchSortedRow

// Where corners snap coarsely, a square's far edges often meet a pixel's centre. This leaves such pixels out, since the
// rasteriser lets them in on the near edges.
float tieBreak() {
    return sprite == spriteSquare ? 1.0 / 512.0 : 0.0;
}

// The number of this vertex's record in its draw. Dividing by a constant is far quicker than by a variable.
uint recordOfVertex(uint vertices) {
    uint vertex = uint(gl_VertexID);
    if (isSorted || isMesh || band == bandBeam) return vertex / max(vertices, 1u);
    return vertices == 3u ? vertex / 3u : vertices == 4u ? vertex / 4u : vertex / 8u;
}

// A triangle that covers a sprite has the fewest vertices and an octagon the fewest pixels, so each suits a size.
vec2 cornerOf(uint vertex, uint vertices, vec2 pixels) {
    if (band == bandBeam) return quadCorner(vertex % 6u);
    if (isSorted || (liesInScreen && sprite != spriteSquare)) {
        if (vertices == 8u) return outlineCorner(vertex, pixels);
    }
    return vertices != 3u ? quadCorner(vertex) : vec2(vertex == 1u ? 3.0 : -1.0, vertex == 2u ? 3.0 : -1.0);
}

void main() {
    DrawItem item = loadDrawItem();
    uint vertices = item.vertices;
    uint nth = recordOfVertex(vertices);
    uint vertexOfParticle = uint(gl_VertexID) - nth * vertices;

    // A sorted draw goes through the entries of sort/keys.vert, of which each names a row and a record in it.
    uint index = item.offset + firstItemOfIndices() + nth;
    bool isPadding = index >= item.count;
    if (isSorted) {
        uvec4 entry = fetch(sortOrder, item.first + min(index, item.count - 1u));
        item = loadDrawItem(entry.y * texelsOfDrawItem);
        index = entry.z;
    }
    selectEmitter(item.block);

    // Among particles with more vertices than its own, a particle has some to spare.
    if (isSorted && vertices != 8u && vertexOfParticle >= (meshCorners > 0 ? uint(meshCorners) : 6u)) {
        isPadding = true;
        vertexOfParticle = 0u;
    }
    // A strip's quad leads from one particle to the next, and each of its ends has that particle's looks.
    if (band == bandStrip && quadCorner(vertexOfParticle).y > 0.0) isPadding = ++index >= item.count;
    if (band == bandStrip && quadCorner(vertexOfParticle).y < 0.0) isPadding = index + 1u >= item.count;
    Particle p = drawnParticleAt(item, index);
    bool isSeen = !isPadding && isAlive(p);
    gl_Position = collapsed;
    if (exitsEarly && !isSeen) return;

    Appearance look = appearanceOf(p, item);
    vec2 corner = cornerOf(vertexOfParticle, vertices, look.pixels.xy);
    Vertex vertex;
    if (band == bandStrip) {
        vertex = vertexOfStrip(p, item, index, look.size, corner);
    } else if (band == bandBeam) {
        vertex = vertexOfBeam(p, item, vertexOfParticle / 6u, look.size, corner);
    } else if (liesInScreen) {
        vertex = vertexInScreen(p, item, look.center, look.scale, look.pixels.xy, corner);
    } else {
        vertex = vertexInWorld(p, item, look.center, look.pixels, corner, vertexOfParticle);
    }
    if (vertices == 3u) vertex.spritePosition += tieBreak();
    vertex.isInView = vertex.isInView && isSeen && (band != bandNone || min(look.pixels.x, look.pixels.y) > 0.0);
    emitVertex(p, item, vertex, look.center, look.color);
}
