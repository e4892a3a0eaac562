struct LineShape {
    vec3 from;
    vec3 to;
};

ShapeSample sampleOf(LineShape line, ShapeProbe at) {
    return sampleAt(line.from + (line.to - line.from) * shareAlong(at, at.random.x, false));
}

float supportOf(LineShape line, vec3 d, vec2 stageSize) {
    return max(dot(line.from, d), dot(line.to, d));
}
