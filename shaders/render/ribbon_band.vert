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
    RibbonCorner corner = cornerOfVertex(item, true);
    gl_Position = collapsed;
    if (exitsEarly && !corner.isSeen) return;
    Particle head = corner.head;

    uint point = corner.isBack ? corner.piece + 1u : corner.piece;
    float front = fractionAlong(head, corner.piece);
    float back = fractionAlong(head, corner.piece + 1u);
    float along = corner.isBack ? min(back, 1.0) : front;
    vec3 position = positionOf(corner.firstSlot, point);
    if (corner.isBack && back > 1.0)
        position = mix(positionOf(corner.firstSlot, corner.piece), position, (1.0 - front) / (back - front));

    float width = max(valueAt(settings.ribbon.width, ribbonWidthCurve, head.key, streamRibbonWidth, along), 0.0);
    vec4 color = colorAt(settings.ribbon.color, ribbonColorCurve, head.key, streamRibbonColor, along);
    if (ribbonInheritsColor) color *= colorOf(head, item.origin);
    float duration = secondsOf(settings.ribbon.interval) * float(lastPoint() - 1u);
    float u = bandTiles ? secondsOf(head.age) - along * duration : 1.0 - along;
    Vertex vertex = vertexOfBand(item, position, tangentAt(corner.firstSlot, point), width, corner.side, u);
    vertex.isInView = corner.isSeen;
    emitVertex(head, item, vertex, clipOf(item, head.position), color);
}
