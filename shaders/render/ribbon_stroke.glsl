// Where a strip of quads turns sharply it overlaps itself, and a translucent one shows that as shards. So such a ribbon
// is drawn as a stroke with round joins: each quad reaches a little past its piece, and each pixel is left to the piece
// that is nearest. The vertex shader says how many neighbours may be nearer, and the fragment shader looks at those.

// The pixels by which a quad must reach past an end of its piece, to cover its half of the join.
float overhangAt(Piece own, Piece neighbor, float halfWidth) {
    if (neighbor.direction == vec2(0.0)) return 0.0;
    float tangent = distance(own.direction, neighbor.direction) / max(length(own.direction + neighbor.direction), 0.1);
    return halfWidth * min(tangent, 1.0) + 1.0;
}

// Counts the pieces on one side, which is -1 toward the head or 1 toward the tail, within which the track turns back
// and comes close. It probes along chords of doubling length.
int rivalsOf(Track track, int piece, Piece own, int side, float halfWidth) {
    const int farthestRival = 32;
    const float leastTurnCosine = 0.7;
    int joint = piece + max(side, 0);
    vec2 middle = own.origin + own.direction * (0.5 * (own.begin + own.end));
    vec3 last = pointOf(track, joint);
    int rivals = 1;
    bool hasTurned = false;
    int pieces = side < 0 ? piece : track.lastPiece - piece;
    for (int reach = 2; reach <= min(farthestRival, 2 * pieces); reach *= 2) {
        vec3 next = pointOf(track, joint + side * reach);
        Piece chord = pieceBetween(last, next);
        float room = 2.0 * halfWidth + 0.5 * (own.end - own.begin) + 0.25 * (chord.end - chord.begin);
        bool isSeen = chord.direction != vec2(0.0);
        hasTurned = hasTurned || (isSeen && float(side) * dot(chord.direction, own.direction) < leastTurnCosine);
        if (isSeen && hasTurned && distanceTo(chord, middle) < room) rivals = reach + reach / 2;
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
