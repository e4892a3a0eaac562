// Where a strip of quads turns sharply it overlaps itself, and a translucent one shows that as shards. So such a ribbon
// is drawn as a stroke with round joins: each quad reaches a little past its piece, and each pixel is left to the piece
// that is nearest. The vertex shader says how many neighbours may be nearer, and the fragment shader looks at those.

// The pixels by which a quad must reach past an end of its piece, to cover its half of the join.
float overhangAt(Piece own, Piece neighbor, float halfWidth) {
    if (neighbor.direction == vec2(0.0)) return 0.0;
    float tangent = distance(own.direction, neighbor.direction) / max(length(own.direction + neighbor.direction), 0.1);
    return halfWidth * min(tangent, 1.0) + 1.0;
}

// Counts the pieces toward the head, and those toward the tail, within which the track turns back and comes close. It
// probes along chords of doubling length, from the piece's `newer` end and then from its `older` one.
ivec2 rivalsOf(Track track, int piece, Piece own, vec3 newer, vec3 older, float halfWidth) {
    const int farthestRival = 32;
    const float leastTurnCosine = 0.7;
    vec2 middle = own.origin + own.direction * (0.5 * (own.begin + own.end));
    vec3 beforeTail = positionOf(track.firstSlot, uint(track.lastPiece));
    ivec2 pieces = ivec2(piece, track.lastPiece - piece);
    ivec2 rivals = ivec2(1);
    vec3 last = track.screenFromRecords * vec4(newer, 1.0);
    bool hasTurned = false;
    int side = -1;
    for (int reach = 2;; reach *= 2) {
        if (side < 0 && reach > min(farthestRival, 2 * pieces.x)) {
            last = track.screenFromRecords * vec4(older, 1.0);
            hasTurned = false;
            side = 1;
            reach = 2;
        }
        if (side > 0 && reach > min(farthestRival, 2 * pieces.y)) break;
        int point = clamp(piece + max(side, 0) + side * reach, 0, track.lastPiece + 1);
        vec3 position = positionOf(track.firstSlot, uint(point));
        if (point > track.lastPiece) position = mix(beforeTail, position, track.tailCut);
        vec3 next = track.screenFromRecords * vec4(position, 1.0);
        Piece chord = pieceBetween(last, next);
        float room = 2.0 * halfWidth + 0.5 * (own.end - own.begin) + 0.25 * (chord.end - chord.begin);
        bool isSeen = chord.direction != vec2(0.0);
        hasTurned = hasTurned || (isSeen && float(side) * dot(chord.direction, own.direction) < leastTurnCosine);
        if (isSeen && hasTurned && distanceTo(chord, middle) < room)
            rivals = side < 0 ? ivec2(reach + reach / 2, rivals.y) : ivec2(rivals.x, reach + reach / 2);
        last = next;
    }
    return min(rivals, pieces);
}

// Whether a pixel belongs to the piece that lies this many further along, or back if that is negative.
bool yieldsTo(Piece own, Piece rival, int steps, bool isEnd, bool winsTies, float rivalHalfWidth, vec2 pixel) {
    // Both margins keep the borders between pieces off ties, which two quads could break differently.
    const float borderShift = 0.013;
    const float tieMargin = 0.05;
    const float leastBisector = 0.02;
    if (rival.direction == vec2(0.0)) return false;
    float side = sign(float(steps));
    float ownDistance = distanceTo(own, pixel);
    float rivalDistance = distanceTo(rival, pixel);
    float place = placeAlong(rival, pixel);
    bool isPastRival = steps < 0 ? place < rival.begin : place > rival.end;

    vec2 bisector = own.direction + rival.direction;
    if (abs(steps) == 1 && length(bisector) > leastBisector) {
        float ownEnd = steps < 0 ? own.begin : own.end;
        vec2 fromJoint = pixel - own.origin - own.direction * ownEnd;
        bool isPastOwn = side * (placeAlong(own, pixel) - ownEnd) > -borderShift;
        return side * (dot(fromJoint, normalize(bisector)) + borderShift) > 0.0 &&
               (isPastOwn || !isPastRival || (!isEnd && rivalDistance < ownDistance));
    }
    return !isPastRival && rivalDistance < rivalHalfWidth &&
           rivalDistance < ownDistance + (winsTies ? tieMargin : -tieMargin);
}
