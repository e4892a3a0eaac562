// Draws the slots of simulate/kernel/ribbon.glsl as bands. Piece n is the quad from point n to point n + 1, where
// point 0 is the head. The last quad is cut at the ribbon's duration, so that the tail moves smoothly between points.
// clang-format off
#include "render/screen.glsl"
#include "render/fog.glsl"
#include "render/ribbon_track.glsl"
#include "render/ribbon_head.glsl"
#include "render/ribbon_stroke.glsl"
#include "render/ribbon_varyings.glsl"
// clang-format on

#pragma load DrawItem from attributes

// The unit vector across the band on screen.
vec2 sideOf(vec4 clip, vec3 tangent) {
    vec2 onScreen = pixelsAlong(clip, tangent);
    return normalizeOr(vec3(-onScreen.y, onScreen.x, 0.0), vec3(0.0)).xy;
}

// One end of a quad.
struct End {
    vec4 clip;
    float along;
};

End mixEnds(End a, End b, float fraction) {
    return End(mix(a.clip, b.clip, fraction), mix(a.along, b.along, fraction));
}

// WebGL does not allow the conditional operator on structs.
End either(bool isFirst, End first, End second) {
    if (isFirst) return first;
    return second;
}

End inFrontOfEye(End end, End other) {
    float least = leastDepthFraction * other.clip.w;
    if (end.clip.w >= least) return end;
    end = mixEnds(end, other, (least - end.clip.w) / (other.clip.w - end.clip.w));
    end.clip.w = least;
    return end;
}

// The band's cross-section at one end of a quad. The half width is in pixels.
struct Section {
    vec4 clip;
    vec4 tint;
    float halfWidth;
};

Section sectionAt(Particle head, vec4 tint, DrawItem item, End end) {
    float width = valueAt(settings.ribbon.width, ribbonWidthCurve, head.key, streamRibbonWidth, end.along);
    float pixels = max(width, 0.0) * screenScaleAt(end.clip.w, item).pixelsPerSize;
    float drawn = max(pixels, 1.0);
    vec4 color = colorAt(settings.ribbon.color, ribbonColorCurve, head.key, streamRibbonColor, end.along);
    return Section(end.clip, blendable(color * tint, pixels / drawn), 0.5 * drawn);
}

Track trackOf(Particle head, DrawItem item, uint firstSlot) {
    uint last = lastPieceOf(head);
    float nearEnd = fractionAlong(head, last);
    float tailCut = min((1.0 - nearEnd) / max(fractionAlong(head, last + 1u) - nearEnd, tinyLength), 1.0);

    mat4 rows = transpose(camera.clipFromWorld * mat4(item.worldFromRecords));
    mat3x4 screen =
        mat3x4((rows[0] + rows[3]) / camera.clipPerPixel.x, (rows[1] + rows[3]) / camera.clipPerPixel.y, rows[3]);
    return Track(transpose(screen), firstSlot, int(last), tailCut);
}

// Tells a stroke's fragments about their piece. `halfWidths` are those at its near and far ends.
void describePiece(Track track, int index, ivec2 rivals, vec2 halfWidths) {
    mat3x4 rows = transpose(track.screenFromRecords);
    vScreenX = rows[0];
    vScreenY = rows[1];
    vScreenW = rows[2];
    vPiece = vec4(track.firstSlot >> 16u, track.firstSlot & 0xffffu, index, track.lastPiece);
    vRivals = vec4(rivals, track.tailCut, halfWidths.y - halfWidths.x);
}

// Moves a section away from the other by some pixels. As far as it safely can, it goes on along the line in
// perspective, so that the width and the colour between the two stay what they were.
Section extended(Section own, Section other, Piece piece, float pixels) {
    float pieceLength = max(piece.end - piece.begin, tinyLength);
    float onScreen = min(abs(pixels) / pieceLength, 0.5 * min(other.clip.w / own.clip.w, 1.0));
    float fraction = -onScreen * own.clip.w / ((1.0 + onScreen) * other.clip.w - onScreen * own.clip.w);
    vec4 clip = mix(own.clip, other.clip, fraction);
    clip.xy += (pixels - sign(pixels) * onScreen * pieceLength) * piece.direction * camera.clipPerPixel * clip.w;
    return Section(clip, mix(own.tint, other.tint, fraction), max(mix(own.halfWidth, other.halfWidth, -onScreen), 0.0));
}

void main() {
    DrawItem item = loadDrawItem();
    selectEmitter(item.block);
    RibbonCorner corner = cornerOfVertex(item, !ribbonIsStroke && item.vertices > 4u);
    gl_Position = collapsed;
    if (exitsEarly && !corner.isSeen) return;
    Particle head = corner.head;
    uint firstSlot = corner.firstSlot;
    uint quad = corner.piece;
    bool isBack = corner.isBack;

    vec3 newer = positionOf(firstSlot, quad);
    vec3 older = positionOf(firstSlot, quad + 1u);
    End front = End(clipOf(item, newer), fractionAlong(head, quad));
    End back = End(clipOf(item, older), fractionAlong(head, quad + 1u));
    bool isSeen = corner.isSeen && max(front.clip.w, back.clip.w) > 0.0;
    if (back.along > 1.0) back = mixEnds(front, back, (1.0 - front.along) / (back.along - front.along));
    bool isCut = (isBack ? back.clip.w : front.clip.w) < leastDepthFraction * max(front.clip.w, back.clip.w);
    front = inFrontOfEye(front, back);
    back = inFrontOfEye(back, front);
    vec4 tint = item.tint * (ribbonInheritsColor ? colorOf(head, item.origin) : vec4(1.0));
    Section own = sectionAt(head, tint, item, either(isBack, back, front));

    vec2 clipPerPixelAcross;
    if (ribbonIsStroke) {
        Section other = sectionAt(head, tint, item, either(isBack, front, back));
        Track track = trackOf(head, item, firstSlot);
        Piece piece = pieceOf(track, int(quad), newer, older);
        vec3 beyond = positionOf(firstSlot, isBack ? quad + 2u : max(quad, 1u) - 1u);
        Piece neighbor =
            pieceOf(track, int(quad) + (isBack ? 1 : -1), isBack ? older : beyond, isBack ? beyond : newer);
        ivec2 rivals = rivalsOf(track, int(quad), piece, newer, older, max(own.halfWidth, other.halfWidth));
        describePiece(track, int(quad), rivals,
                      isBack ? vec2(other.halfWidth, own.halfWidth) : vec2(own.halfWidth, other.halfWidth));
        own = extended(own, other, piece, (isBack ? 1.0 : -1.0) * overhangAt(piece, neighbor, own.halfWidth));
        clipPerPixelAcross = vec2(piece.direction.y, -piece.direction.x) * camera.clipPerPixel * own.clip.w;
    } else {
        vec3 tangent = isCut ? newer - older : tangentAt(firstSlot, isBack ? quad + 1u : quad);
        clipPerPixelAcross =
            sideOf(own.clip, mat3(item.worldFromRecords) * tangent) * screenScaleAt(own.clip.w, item).clipPerPixel;
    }

    float offset = corner.side * (own.halfWidth + 0.5);
    vec4 clip = own.clip + vec4(offset * clipPerPixelAcross, 0.0, 0.0);
    vAcross = vec4(offset, own.halfWidth, settings.ribbon.softness * own.halfWidth, 1.0) * clip.w;
    vTint = withFog(own.tint, clearnessAt(worldOf(item, isBack ? older : newer).xyz));
    vPixel = (clip.xy + clip.w) / camera.clipPerPixel;
    gl_Position = isSeen ? clip : collapsed;
}
