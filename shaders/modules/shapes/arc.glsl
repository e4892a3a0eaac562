struct ArcShape {
    float radius;
    float innerRadius;
    vec3 normal;
    float start;
    float angle;
};

ShapeSample sampleOf(ArcShape arc, ShapeProbe at) {
    float hollow = arc.radius > 0.0f ? arc.innerRadius / arc.radius : 0.0f;
    float radius = arc.radius * sqrt(mix(hollow * hollow, 1.0f, at.random.z));
    float degreesRound = arc.start + arc.angle * shareAlong(at, at.random.x, abs(arc.angle) == 360.0f);
    return sampleAt(basisAround(arc.normal) * vec3(radius * unitCircle(degreesRound / 360.0f), 0.0f));
}

float supportOf(ArcShape arc, vec3 d, vec2 stageSize) {
    return discSupport(max(arc.radius, arc.innerRadius), arc.normal, d);
}
