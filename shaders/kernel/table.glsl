// Draws from the emitter's bulk data, as compose/sources.cpp lays it out.

// A point of a shape.
struct Spot {
    vec3 offset;
    vec3 outward;  // of any length
    vec3 color;
};

Spot plainSpot(vec3 offset) {
    Spot spot;
    spot.offset = offset;
    spot.outward = offset;
    spot.color = vec3(1.0f);
    return spot;
}

// Picks one of the table's weighted entries in constant time, and gives its first texel. That texel holds the chance
// of keeping the entry and the one to take instead. Walker, "An Efficient Method for Generating Discrete Random
// Variables with General Distributions", TOMS 3(3), 1977.
uint chooseEntry(uint key, uint first, uint entries, uint texelsPerEntry) {
    uint entry = multiplyHigh(randomBits(key, drawChoice), entries);
    uvec4 odds = fetchTable(first + entry * texelsPerEntry);
    return first + (random(key, drawChoice + 1u) < uintBitsToFloat(odds.x) ? entry : odds.y) * texelsPerEntry;
}

// A triangle is its odds and three vertices. A vertex is (position, packed colour).
Spot onTriangle(uint entry, vec2 u) {
    if (u.x + u.y > 1.0f) u = 1.0f - u;
    vec3 weights = vec3(1.0f - u.x - u.y, u);
    uvec4 a = fetchTable(entry + 1u);
    uvec4 b = fetchTable(entry + 2u);
    uvec4 c = fetchTable(entry + 3u);
    mat3 corners = mat3(uintBitsToFloat(uvec3(a)), uintBitsToFloat(uvec3(b)), uintBitsToFloat(uvec3(c)));
    Spot spot;
    spot.offset = corners[0] + (corners[1] - corners[0]) * u.x + (corners[2] - corners[0]) * u.y;
    spot.outward = cross(corners[1] - corners[0], corners[2] - corners[0]);
    spot.color = mat3(unpackColor(a.w), unpackColor(b.w), unpackColor(c.w)) * weights;
    return spot;
}

// The table starts with a header for each mesh or image: (first texel, entries, whether they are triangles, the width
// of a pixel). Points are in a shuffled order, so consecutive ids spread evenly and take each once.
Spot onSource(uint source, uint key, uint id) {
    uvec4 header = fetchTable(source);
    vec2 u = random2(key, drawShape);
    if (hasTriangles && header.z != 0u) return onTriangle(chooseEntry(key, header.x, header.y, 4u), u);
    uvec4 point = fetchTable(header.x + (id + (span.seed >> 8u)) % header.y);
    Spot spot = plainSpot(uintBitsToFloat(uvec3(point)) + vec3(uintBitsToFloat(header.w) * (u - 0.5f), 0.0f));
    spot.color = unpackColor(point.w);
    return spot;
}
