struct RectangleShape {
    vec2 size;
    vec2 stageShare;
    vec3 normal;
};

ShapeSample sampleOf(RectangleShape rectangle, ShapeProbe at) {
    vec2 size = rectangle.size + rectangle.stageShare * at.stageSize;
    return sampleAt(basisAround(rectangle.normal) * vec3(size * (vec2(at.random) - 0.5f), 0.0f));
}

float supportOf(RectangleShape rectangle, vec3 d, vec2 stageSize) {
    vec2 size = rectangle.size + rectangle.stageShare * stageSize;
    return 0.5f * dot(abs(size), abs(vec2(d * basisAround(rectangle.normal))));
}
