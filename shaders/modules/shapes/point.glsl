struct PointShape {
    float unused;  // GLSL has no empty struct.
};

ShapeSample sampleOf(PointShape point, ShapeProbe at) {
    return sampleAt(vec3(0.0f));
}

float supportOf(PointShape point, vec3 d, vec2 stageSize) {
    return 0.0f;
}
