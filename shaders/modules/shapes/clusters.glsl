// A cluster is two texels of the bulk data. The first has its odds and its range of radii, and the second has its
// direction and its spread.
struct ClustersShape {
    AliasTable clusters;
    float wobble;
    float lobes;
    vec3 normal;  // It is zero unless the clusters are flattened into a plane.
};

const uint texelsPerCluster = 2u;

ShapeSample sampleOf(ClustersShape shape, ShapeProbe at) {
    uint entry = chooseEntry(shape.clusters, texelsPerCluster, at.key);
    vec4 radii = uintBitsToFloat(fetchData(entry));
    vec4 aim = uintBitsToFloat(fetchData(entry + 1u));
    bool isFlat = shape.normal != vec3(0.0f);
    vec3 axis = isFlat ? shape.normal : vec3(0.0f, 1.0f, 0.0f);
    vec3 way = isFlat ? sampleFan(vec3(aim), axis, aim.w, at.random.x) : sampleCone(vec3(aim), aim.w, vec2(at.random));
    vec2 around = vec2(way * basisAround(axis));
    float turns = around == vec2(0.0f) ? 0.0f : atan(around.y, around.x) / tau;
    float swing = 1.0f + shape.wobble * unitCircle(shape.lobes * turns).y;
    return sampleAt(way * mix(radii.z, radii.w, at.random.z) * swing);
}

float supportOf(ClustersShape shape, vec3 d, vec2 stageSize) {
    float best = 0.0f;
    for (uint i = 0u; i < shape.clusters.entries; ++i) {
        vec4 radii = uintBitsToFloat(fetchData(shape.clusters.first + i * texelsPerCluster));
        vec4 aim = uintBitsToFloat(fetchData(shape.clusters.first + i * texelsPerCluster + 1u));
        best = max(best, fanSupport(vec3(aim), aim.w, shape.normal, vec2(radii.z, radii.w), d));
    }
    return best * (1.0f + shape.wobble);
}
