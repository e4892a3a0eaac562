// Draws the slots of simulate/kernel/ribbon.glsl as a band with the emitter's sprite and material. The quads are those
// of ribbon.vert. A stretched texture has u = 1 at the head, and a tiled one stays where the particle laid it down.
// clang-format off
#include "render/screen.glsl"
#include "render/facing.glsl"
#include "render/fog.glsl"
#include "render/band.glsl"
#include "render/ribbon_track.glsl"
#include "render/ribbon_head.glsl"
#include "render/sprite_varyings.glsl"
#include "render/sprite_outputs.glsl"
// clang-format on

#pragma load DrawItem from attributes

void main() {
    DrawItem item = loadDrawItem();
    selectEmitter(item.block);
    uint nth = firstItemOfIndices() + uint(gl_VertexID) / 4u;
    uint index = min(item.offset + nth, item.count - 1u);
    uint quad = index % settings.ribbon.link.slots;
    uint firstSlot = item.first + index - quad;
    Particle head = loadHead(item, firstSlot);

    vec2 corner = quadCorner(uint(gl_VertexID) % 4u);
    uint point = corner.y > 0.0 ? quad + 1u : quad;
    float front = fractionAlong(head, quad);
    float back = fractionAlong(head, quad + 1u);
    float along = corner.y > 0.0 ? min(back, 1.0) : front;
    vec3 position = positionOf(firstSlot, point);
    if (corner.y > 0.0 && back > 1.0)
        position = mix(positionOf(firstSlot, quad), position, (1.0 - front) / (back - front));

    float width = max(valueAt(settings.ribbon.width, ribbonWidthCurve, head.key, streamRibbonWidth, along), 0.0);
    vec4 color = colorAt(settings.ribbon.color, ribbonColorCurve, head.key, streamRibbonColor, along);
    if (ribbonInheritsColor) color *= colorOf(head, item.origin);
    float duration = secondsOf(settings.ribbon.link.period) * float(lastPoint() - 1u);
    float u = bandTiles ? secondsOf(head.age) - along * duration : 1.0 - along;
    Vertex vertex = vertexOfBand(item, position, tangentAt(firstSlot, point), width, corner.x, u);
    vertex.isInView = item.offset + nth < item.count && quad < lastPoint() && front < min(back, 1.0);
    emitVertex(head, item, vertex, clipOf(item, head.position), color);
}
