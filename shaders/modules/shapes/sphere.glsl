struct SphereShape {
    float radius;
    float innerRadius;
};

ShapeSample sampleOf(SphereShape sphere, ShapeProbe at) {
    float hollow = sphere.radius > 0.0f ? sphere.innerRadius / sphere.radius : 0.0f;
    float radius = sphere.radius * cubeRoot(mix(hollow * hollow * hollow, 1.0f, at.random.z));
    return sampleAt(radius * sampleSphere(vec2(at.random)));
}

float supportOf(SphereShape sphere, vec3 d, vec2 stageSize) {
    return max(sphere.radius, sphere.innerRadius) * length(d);
}
