struct HemisphereShape {
    float radius;
    float innerRadius;
    vec3 axis;
};

ShapeSample sampleOf(HemisphereShape dome, ShapeProbe at) {
    float hollow = dome.radius > 0.0f ? dome.innerRadius / dome.radius : 0.0f;
    float radius = dome.radius * cubeRoot(mix(hollow * hollow * hollow, 1.0f, at.random.z));
    return sampleAt(radius * sampleCone(dome.axis, 0.25f, vec2(at.random)));
}

float supportOf(HemisphereShape dome, vec3 d, vec2 stageSize) {
    return coneSupport(dome.axis, 0.25f, vec2(0.0f, max(dome.radius, dome.innerRadius)), d);
}
