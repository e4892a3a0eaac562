struct TorusShape {
    float radius;
    float tube;
    vec3 normal;
};

ShapeSample sampleOf(TorusShape torus, ShapeProbe at) {
    // The tube's outer half has more volume than its inner one. Mirroring a point across the tube's middle, with the
    // chance that evens that out, needs no rejection.
    vec2 inTube = torus.tube * sqrt(at.random.z) * unitCircle(at.random.y);
    if (random(at.key, streamChoice) * 2.0f * torus.radius > torus.radius + inTube.x) inTube.x = -inTube.x;
    vec2 radial = unitCircle(shareAlong(at, at.random.x, true));
    mat3 basis = basisAround(torus.normal);
    ShapeSample point = sampleAt(basis * vec3((torus.radius + inTube.x) * radial, inTube.y));
    if (torus.tube > 0.0f) point.outward = basis * vec3(inTube.x * radial, inTube.y);
    return point;
}

float supportOf(TorusShape torus, vec3 d, vec2 stageSize) {
    return discSupport(torus.radius, torus.normal, d) + torus.tube * length(d);
}
