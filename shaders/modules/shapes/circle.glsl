struct CircleShape {
    float radius;
    float innerRadius;
    vec3 normal;
};

ShapeSample sampleOf(CircleShape circle, ShapeProbe at) {
    float hollow = circle.radius > 0.0f ? circle.innerRadius / circle.radius : 0.0f;
    float radius = circle.radius * sqrt(mix(hollow * hollow, 1.0f, at.places > 0.0f ? at.random.z : at.random.x));
    return sampleAt(basisAround(circle.normal) * vec3(radius * unitCircle(shareAlong(at, at.random.y, true)), 0.0f));
}

float supportOf(CircleShape circle, vec3 d, vec2 stageSize) {
    return discSupport(max(circle.radius, circle.innerRadius), circle.normal, d);
}
