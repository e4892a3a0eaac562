struct ConeShape {
    vec3 axis;
    float radius;
    float height;
};

ShapeSample sampleOf(ConeShape cone, ShapeProbe at) {
    vec3 onBase = vec3(cone.radius * sqrt(at.random.x) * unitCircle(at.random.y), cone.height);
    return sampleAt(basisAround(cone.axis) * (cubeRoot(at.random.z) * onBase));
}

float supportOf(ConeShape cone, vec3 d, vec2 stageSize) {
    return max(cone.height * dot(d, cone.axis) + discSupport(cone.radius, cone.axis, d), 0.0f);
}
