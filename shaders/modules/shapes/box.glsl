struct BoxShape {
    vec3 size;
};

ShapeSample sampleOf(BoxShape box, ShapeProbe at) {
    return sampleAt(box.size * (at.random - 0.5f));
}

float supportOf(BoxShape box, vec3 d, vec2 stageSize) {
    return 0.5f * dot(box.size, abs(d));
}
