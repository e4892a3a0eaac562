// What a ribbon's first slots say of its particle, and so where on the ribbon a vertex lies.

Particle loadHead(DrawItem item, uint firstSlot) {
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
    return withBirthTime(head, item.emitterTime, 0.0);
}

// The result runs from 0 at the present to 1 at the ribbon's duration ago.
float fractionAlong(Particle head, uint point) {
    uint interval = settings.ribbon.interval;
    uint lived = min(head.age, head.lifetime);
    uint latest = lived / interval;
    uint passedAt = point == 0u ? lived : (latest - min(point - 1u, latest)) * interval;
    return float(head.age - passedAt) / (float(interval) * float(lastPoint() - 1u));
}

// The pieces after this one are older than the ribbon's duration, or than its particle.
uint lastPieceOf(Particle head) {
    uint interval = settings.ribbon.interval;
    uint latest = min(head.age, head.lifetime) / interval;
    float pointsLeft = float(lastPoint() - 1u) - float(head.age - latest * interval) / float(interval);
    return min(uint(max(ceil(pointsLeft), 0.0)), min(latest, lastPoint() - 1u));
}

// One corner of the quad that draws a piece.
struct RibbonCorner {
    Particle head;
    uint firstSlot;
    uint piece;
    float side;   // It is -1 on one edge of the ribbon and 1 on the other.
    bool isBack;  // It is at the piece's older end.
    bool isSeen;
};

// A draw has four vertices for each piece, or else one triangle strip, with two for each point. There a ribbon repeats
// its first and last vertices, so that the triangles which lead on to the next have no area. Nor have those of the
// points that it does not show, which all fall on its end.
RibbonCorner cornerOfVertex(DrawItem item, bool isStrip) {
    uint vertices = isStrip ? 2u * settings.ribbon.slots : 4u;
    uint nth = uint(gl_VertexID) / vertices;
    uint vertex = uint(gl_VertexID) - nth * vertices;
    uint element = item.offset + firstItemOfIndices() + nth;
    bool isPadding = element >= item.count;
    element = min(element, item.count - 1u);
    uint ribbon = isStrip ? element : element / lastPoint();
    uint firstSlot = item.first + ribbon * settings.ribbon.texels;
    Particle head = loadHead(item, firstSlot);

    uint lived = min(head.age, head.lifetime);
    uint firstPiece = lived % settings.ribbon.interval == 0u ? 1u : 0u;  // The head may sit on the newest point.
    uint lastPiece = lastPieceOf(head);
    bool isSeen = !isPadding && firstPiece <= lastPiece && fractionAlong(head, 0u) < 1.0;
    uint piece = element - ribbon * lastPoint();
    bool isBack = vertex >= 2u;
    if (isStrip) {
        vertex = clamp(vertex, 1u, vertices - 2u) - 1u;
        isBack = vertex / 2u > firstPiece;
        piece = isBack ? min(vertex / 2u - 1u, lastPiece) : firstPiece;
    }
    isSeen = isSeen && piece >= firstPiece && piece <= lastPiece;
    return RibbonCorner(head, firstSlot, piece, (vertex & 1u) == 0u ? -1.0 : 1.0, isBack, isSeen);
}

// The direction of a strip at a point, in the records' space.
vec3 tangentAt(uint firstSlot, uint point) {
    // The head may sit on the newest point, so its direction leans by this much on the piece behind that point.
    const float headLean = 0.1;
    vec3 behind = positionOf(firstSlot, point + 1u);
    vec3 tangent = positionOf(firstSlot, max(point, 1u) - 1u) - behind;
    return point == 0u ? tangent + headLean * (behind - positionOf(firstSlot, 2u)) : tangent;
}
