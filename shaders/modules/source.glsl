// Points of meshes and images in the bulk data, for shapes and for the targets of a morph.

// Weighted entries, of which each starts with a texel that holds the chance of keeping it and the entry to take
// instead. Walker, "An Efficient Method for Generating Discrete Random Variables with General Distributions",
// TOMS 3(3), 1977.
struct AliasTable {
    uint first;
    uint entries;
};

// Picks an entry in constant time, and gives its first texel.
uint chooseEntry(AliasTable table, uint texelsPerEntry, uint key) {
    uint entry = multiplyHigh(randomBits(key, streamChoice), table.entries);
    uvec4 odds = fetchData(table.first + entry * texelsPerEntry);
    return table.first + (random(key, streamChoice + 1u) < uintBitsToFloat(odds.x) ? entry : odds.y) * texelsPerEntry;
}

// A surface is an alias table of triangles, each with three vertices after its odds. Any other source is a list of
// vertices. A vertex is one texel, with a position and a packed colour.
struct Source {
    AliasTable table;
    uint isSurface;
    float pixelWidth;
    vec3 least;
    vec3 greatest;
    vec2 padding;
};

const uint texelsPerTriangle = 4u;

ShapeSample sampleTriangle(uint entry, vec2 u) {
    if (u.x + u.y > 1.0f) u = 1.0f - u;
    vec3 weights = vec3(1.0f - u.x - u.y, u);
    uvec4 a = fetchData(entry + 1u);
    uvec4 b = fetchData(entry + 2u);
    uvec4 c = fetchData(entry + 3u);
    mat3 corners = mat3(uintBitsToFloat(uvec3(a)), uintBitsToFloat(uvec3(b)), uintBitsToFloat(uvec3(c)));
    ShapeSample point;
    point.offset = corners[0] + (corners[1] - corners[0]) * u.x + (corners[2] - corners[0]) * u.y;
    point.outward = cross(corners[1] - corners[0], corners[2] - corners[0]);
    point.outwardIsNormal = true;
    point.color = mat3(unpackColor(a.w), unpackColor(b.w), unpackColor(c.w)) * weights;
    return point;
}

// The vertices are in a shuffled order, so consecutive births spread evenly and take each of them once.
ShapeSample sampleVertices(Source source, ShapeProbe at) {
    uvec4 vertex = fetchData(source.table.first + at.ordinal % source.table.entries);
    vec3 withinPixel = vec3(source.pixelWidth * (vec2(at.random) - 0.5f), 0.0f);
    ShapeSample point = sampleAt(uintBitsToFloat(uvec3(vertex)) + withinPixel);
    point.color = unpackColor(vertex.w);
    return point;
}

ShapeSample sampleSource(Source source, ShapeProbe at) {
    if (source.isSurface == 0u) return sampleVertices(source, at);
    return sampleTriangle(chooseEntry(source.table, texelsPerTriangle, at.key), vec2(at.random));
}
