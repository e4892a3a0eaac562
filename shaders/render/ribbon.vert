// Draws the slots of simulate/kernel/ribbon.glsl as bands. Slot n gives the quad from point n to point n + 1, where
// point 0 is the head. The last quad is cut at the ribbon's duration, so that the tail moves smoothly between points.
// clang-format off
#include "render/screen.glsl"
#include "render/ribbon_varyings.glsl"
// clang-format on

Particle loadHead(uint firstSlot) {
    uvec4 place = fetchRecord(firstSlot);
    uvec4 traits = fetchRecord(firstSlot + 1u);
    Particle head = deadParticle();
    head.position = uintBitsToFloat(place.xyz);
    head.age = place.w;
    head.key = traits.x;
    head.tint = traits.y;
    head.lifetime = traits.z;
    head.velocity.x = uintBitsToFloat(traits.w);  // A colour depends only on the speed, and not on the direction.
    head.lifeAtCut = uintBitsToFloat(fetchRecord(firstSlot + 2u).w);
    head.ageAtCut = fetchRecord(firstSlot + 3u).w;
    return head;
}

uint lastPoint() {
    return settings.ribbon.link.slots - 2u;
}

vec3 positionOf(uint firstSlot, uint point) {
    return uintBitsToFloat(fetchRecord(firstSlot + (point == 0u ? 0u : min(point, lastPoint()) + 1u)).xyz);
}

// The result runs from 0 at the present to 1 at the ribbon's duration ago.
float fractionAlong(Particle head, uint point) {
    uint interval = settings.ribbon.link.period;
    uint lived = min(head.age, head.lifetime);
    uint latest = lived / interval;
    uint passedAt = point == 0u ? lived : (latest - min(point - 1u, latest)) * interval;
    return float(head.age - passedAt) / (float(interval) * float(lastPoint() - 1u));
}

// The unit vector across the band on screen.
vec2 sideOf(vec4 clip, vec3 tangent) {
    vec2 onScreen = pixelsAlong(clip, tangent);
    return normalizeOr(vec3(-onScreen.y, onScreen.x, 0.0), vec3(0.0)).xy;
}

void main() {
    // The head may sit on the newest point, so its direction leans by this much on the piece behind that point.
    const float headLean = 0.1;
    // A quad that reaches behind the eye is cut at this fraction of its other end's depth. GL clips the rest.
    const float leastDepthFraction = 1e-4;

    DrawItem item = loadDrawItem();
    selectEmitter(item.block);
    uint nth = uint(gl_VertexID) / 6u;
    uint index = min(item.offset + nth, item.count - 1u);
    uint quad = index % settings.ribbon.link.slots;
    uint firstSlot = item.first + index - quad;
    Particle head = loadHead(firstSlot);
    vec2 corner = quadCorner(uint(gl_VertexID) - 6u * nth);

    bool isFar = corner.y > 0.0;
    uint point = isFar ? quad + 1u : quad;
    float nearEnd = fractionAlong(head, quad);
    float farEnd = fractionAlong(head, quad + 1u);
    vec3 ahead = positionOf(firstSlot, max(point, 1u) - 1u);
    vec3 here = positionOf(firstSlot, point);
    vec3 behind = positionOf(firstSlot, point + 1u);
    vec3 tangent = ahead - behind + (point == 0u ? headLean * (behind - positionOf(firstSlot, 2u)) : vec3(0.0));
    vec3 nearPlace = isFar ? ahead : here;
    vec3 farPlace = isFar ? here : behind;
    if (farEnd > 1.0) farPlace = mix(nearPlace, farPlace, (1.0 - nearEnd) / (farEnd - nearEnd));

    vec4 center = clipOf(item, isFar ? farPlace : nearPlace);
    vec4 other = clipOf(item, isFar ? nearPlace : farPlace);
    float along = isFar ? min(farEnd, 1.0) : nearEnd;
    bool isInFront = max(center.w, other.w) > 0.0;
    if (center.w < leastDepthFraction * other.w) {
        float cut = (leastDepthFraction * other.w - center.w) / (other.w - center.w);
        center = vec4(mix(center.xyz, other.xyz, cut), leastDepthFraction * other.w);
        along = mix(along, isFar ? nearEnd : min(farEnd, 1.0), cut);
        tangent = nearPlace - farPlace;
    }
    ScreenScale scale = screenScaleAt(center.w, item);
    float width = valueAt(settings.ribbon.width, ribbonWidthCurve, head.key, streamRibbonWidth, along);
    float pixels = max(width, 0.0) * scale.pixelsPerSize;
    float drawn = max(pixels, 1.0);
    float offset = corner.x * (0.5 * drawn + 0.5);

    vec4 color = colorAt(settings.ribbon.color, ribbonColorCurve, head.key, streamRibbonColor, along);
    if (ribbonInheritsColor) color *= colorOf(head, item.origin);
    vTint = blendable(color * item.tint, pixels / drawn);
    vAcross = vec2(offset, 0.5 * drawn) * center.w;
    vClipW = center.w;

    bool isSeen = item.offset + nth < item.count && quad < lastPoint() && nearEnd < min(farEnd, 1.0) && isInFront;
    vec2 side = sideOf(center, mat3(item.worldFromRecords) * tangent);
    gl_Position = isSeen ? center + vec4(offset * side * scale.clipPerPixel, 0.0, 0.0) : collapsed;
}
