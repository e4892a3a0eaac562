// Draws the slots of kernel/ribbon.glsl as bands: slot n gives the quad from point n to point n + 1, where point 0 is
// the head. The last quad is cut at the ribbon's duration, so that the tail moves smoothly between points.
#include "draw/screen.glsl"
#pragma row Sprites

out vec4 tint;
out vec2 aside;  // pixels from the middle of the band, and to its edge; both times w, to undo perspective correction
out float depth;

struct Trace {
    uint first;  // its first slot
    Particle head;
    uint interval;
};

Trace loadTrace(uint first) {
    uvec4 traits = fetchRecord(first + 1u);
    Particle head =
        particleFrom(fetchRecord(first), uvec4(traits.w, 0u, 0u, traits.z), uvec4(traits.x, 0u, traits.y, 0u));
    return Trace(first, head, settings.birth.lineage.period);
}

uint lastPoint() {
    return settings.birth.lineage.slots - 2u;
}

vec3 placeOf(Trace trace, uint point) {
    return uintBitsToFloat(fetchRecord(trace.first + (point == 0u ? 0u : min(point, lastPoint()) + 1u)).xyz);
}

// From 0 at the present to 1 at the ribbon's duration ago.
float wayAlong(Trace trace, uint point) {
    uint lived = min(trace.head.age, trace.head.lifetime);
    uint latest = lived / trace.interval;
    uint passed = point == 0u ? lived : (latest - min(point - 1u, latest)) * trace.interval;
    return float(trace.head.age - passed) / (float(trace.interval) * float(lastPoint() - 1u));
}

// The unit vector across the band on screen.
vec2 sideOf(vec4 clip, vec3 tangent) {
    vec2 onScreen = pixelsAlong(clip, tangent);
    return normalizeOr(vec3(-onScreen.y, onScreen.x, 0.0), vec3(0.0)).xy;
}

void main() {
    Sprites row = loadSprites();
    tune(row.tuning);
    uint item = uint(gl_VertexID) / 6u;
    uint index = min(row.offset + item, row.count - 1u);
    uint quad = index % settings.birth.lineage.slots;
    Trace trace = loadTrace(row.first + index - quad);
    vec2 corner = quadCorner(uint(gl_VertexID) - 6u * item);

    uint point = corner.y > 0.0 ? quad + 1u : quad;
    float nearWay = wayAlong(trace, quad);
    float farWay = wayAlong(trace, quad + 1u);
    float way = corner.y > 0.0 ? min(farWay, 1.0) : nearWay;
    vec3 ahead = placeOf(trace, max(point, 1u) - 1u);
    vec3 here = placeOf(trace, point);
    vec3 behind = placeOf(trace, point + 1u);
    // The head may sit on the newest point, so its direction leans on the piece behind that.
    vec3 tangent = ahead - behind + (point == 0u ? 0.1 * (behind - placeOf(trace, 2u)) : vec3(0.0));
    if (corner.y > 0.0 && farWay > 1.0) here = mix(ahead, here, (1.0 - nearWay) / (farWay - nearWay));

    RibbonSettings ribbon = settings.ribbon;
    vec4 center = clipOf(row, here);
    center.w = abs(center.w) < 1e-9 ? 1e-9 : center.w;
    Lens lens = lensAt(vec4(abs(center.w)), row);
    float pixels =
        max(valueAt(ribbon.width, ribbonWidthForm, trace.head.key, drawRibbonWidth, way), 0.0) * lens.pixelsPerSize;
    float drawn = max(pixels, 1.0);
    float reach = corner.x * (0.5 * drawn + 0.5);

    vec4 color = colorAt(ribbon.color, ribbonColorForm, trace.head.key, drawRibbonColor, way);
    if (ribbonInheritsColor) color *= colorOf(trace.head, row.origin);
    tint = blendable(color * row.tint, pixels / drawn);
    aside = vec2(reach, 0.5 * drawn) * center.w;
    depth = center.w;

    bool seen = row.offset + item < row.count && quad < lastPoint() && nearWay < min(farWay, 1.0);
    gl_Position =
        seen ? center + vec4(reach * sideOf(center, mat3(row.worldFromRecords) * tangent) * lens.clipPerPixel, 0.0, 0.0)
             : nowhere;
}
