// The point that lies a share of the way along a polyline, which goes on straight beyond its ends. Outward is the
// derivative by that share.
ShapeSample alongPolyline(Polyline line, float share) {
    float pieces = float(line.points - 1u);
    float piece = clamp(floor(share * pieces), 0.0f, pieces - 1.0f);
    vec3 from = uintBitsToFloat(uvec3(fetchData(line.first + uint(piece))));
    vec3 way = uintBitsToFloat(uvec3(fetchData(line.first + uint(piece) + 1u))) - from;
    ShapeSample point = sampleAt(from + way * (share * pieces - piece));
    point.outward = way * pieces;
    return point;
}
