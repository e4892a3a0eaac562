struct PathShape {
    Polyline points;
    uint closed;
};

ShapeSample sampleOf(PathShape path, ShapeProbe at) {
    return alongPolyline(path.points, shareAlong(at, at.random.x, path.closed != 0u));
}

float supportOf(PathShape path, vec3 d, vec2 stageSize) {
    return boxSupport(path.points.least, path.points.greatest, d);
}
