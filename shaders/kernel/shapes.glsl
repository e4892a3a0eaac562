// Each shape maps a uniform triple to a point, evenly by length, area or volume.

float cubeRoot(float x) {
    return x > 0.0f ? exp2(log2(x) / 3.0f) : 0.0f;
}

vec3 inRectangle(ShapeSettings s, vec3 u) {
    vec2 size = vec2(s.size) + s.stageShare * span.stageSize;
    return frameAround(s.axis) * vec3(size * (vec2(u) - 0.5f), 0.0f);
}

vec3 inCircle(ShapeSettings s, vec3 u) {
    return frameAround(s.axis) * vec3(s.radius * sqrt(mix(s.hollow, 1.0f, u.x)) * unitCircle(u.y), 0.0f);
}

vec3 inSphere(ShapeSettings s, vec3 u) {
    return s.radius * cubeRoot(mix(s.hollow, 1.0f, u.z)) * withinCone(vec3(0.0f, 0.0f, 1.0f), 0.5f, vec2(u));
}

vec3 inCone(ShapeSettings s, vec3 u) {
    return frameAround(s.axis) * (cubeRoot(u.z) * vec3(s.radius * sqrt(u.x) * unitCircle(u.y), s.height));
}

// A cluster is (odds, least and greatest radius) and (direction, spread).
vec3 inClusters(ShapeSettings s, uint key, vec3 u) {
    uint entry = chooseEntry(key, 0u, settings.birth.choices, 2u);
    vec4 reach = uintBitsToFloat(fetchTable(entry));
    vec4 aim = uintBitsToFloat(fetchTable(entry + 1u));
    vec3 way = shapeIsFlat ? withinFan(vec3(aim), s.axis, aim.w, u.x) : withinCone(vec3(aim), aim.w, vec2(u));
    vec2 around = vec2(way * frameAround(s.axis));
    float turns = around == vec2(0.0f) ? 0.0f : atan(around.y, around.x) / tau;
    return way * mix(reach.z, reach.w, u.z) * (1.0f + s.wobble * unitCircle(s.lobes * turns).y);
}

vec3 offsetInShape(uint key) {
    ShapeSettings s = settings.birth.shape;
    if (shape == shapePoint) return vec3(0.0f);
    vec3 u = random3(key, drawShape);
    if (shape == shapeLine) return s.corner + s.size * u.x;
    if (shape == shapeRectangle) return inRectangle(s, u);
    if (shape == shapeCircle) return inCircle(s, u);
    if (shape == shapeBox) return s.size * (u - 0.5f);
    if (shape == shapeSphere) return inSphere(s, u);
    if (shape == shapeCone) return inCone(s, u);
    return inClusters(s, key, u);
}

Spot spotInShape(uint key, uint id) {
    if (shape == shapeSource) return onSource(0u, key, id);
    return plainSpot(offsetInShape(key));
}
