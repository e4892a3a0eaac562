// The line that a ribbon follows on screen, as straight pieces. Piece n runs from point n to point n + 1, and point 0
// is the head.

uint lastPoint() {
    return settings.ribbon.slots - 2u;
}

vec3 positionOf(uint firstSlot, uint point) {
    return uintBitsToFloat(fetchRecord(firstSlot + (point == 0u ? 0u : min(point, lastPoint()) + 1u)).xyz);
}

// A piece that reaches behind the eye is cut at this fraction of its other end's depth. GL clips the rest.
const float leastDepthFraction = 1e-4;

struct Track {
    mat4x3 screenFromRecords;  // It gives pixels from the viewport's corner, multiplied by w, and then w.
    uint firstSlot;
    int lastPiece;
    float tailCut;  // Only this fraction of the last piece is within the ribbon's duration.
};

// A piece is measured from its more distant end, since the other may lie far off the screen.
struct Piece {
    vec2 origin;
    vec2 direction;  // It is zero for a piece that is too short to have one, or is behind the eye.
    float begin;
    float end;
};

vec2 pixelOf(vec3 point, vec3 otherEnd) {
    float least = leastDepthFraction * otherEnd.z;
    if (point.z >= least) return point.xy / point.z;
    return mix(point.xy, otherEnd.xy, (least - point.z) / (otherEnd.z - point.z)) / least;
}

Piece pieceBetween(vec3 a, vec3 b) {
    const float shortestPixels = 0.02;
    if (max(a.z, b.z) <= 0.0) return Piece(vec2(0.0), vec2(0.0), 0.0, 0.0);
    vec2 from = pixelOf(a, b);
    vec2 to = pixelOf(b, a);
    float pixels = distance(from, to);
    vec2 direction = pixels > shortestPixels ? (to - from) / pixels : vec2(0.0);
    if (a.z >= b.z) return Piece(from, direction, 0.0, pixels);
    return Piece(to, direction, -pixels, 0.0);
}

// The piece between two neighbouring points of the track, which are already fetched.
Piece pieceOf(Track track, int piece, vec3 newer, vec3 older) {
    if (piece < 0 || piece > track.lastPiece) older = newer;
    if (piece == track.lastPiece) older = mix(newer, older, track.tailCut);
    return pieceBetween(track.screenFromRecords * vec4(newer, 1.0), track.screenFromRecords * vec4(older, 1.0));
}

Piece pieceOf(Track track, int piece) {
    return pieceOf(track, piece, positionOf(track.firstSlot, uint(piece)),
                   positionOf(track.firstSlot, uint(piece + 1)));
}

float placeAlong(Piece piece, vec2 pixel) {
    return dot(pixel - piece.origin, piece.direction);
}

float distanceTo(Piece piece, vec2 pixel) {
    return distance(pixel - piece.origin, piece.direction * clamp(placeAlong(piece, pixel), piece.begin, piece.end));
}
