// Support functions. The support of a set in a direction d is the greatest dot(x, d) over its points x, so the six
// supports along the axes give its box. d need not be a unit vector, which lets a transform be folded into it.

struct Box {
    vec3 least;
    vec3 greatest;
};

// The box that holds everything within a radius of two points.
Box boxAround(vec3 a, vec3 b, float radius) {
    Box box;
    box.least = min(a, b) - radius;
    box.greatest = max(a, b) + radius;
    return box;
}

float boxSupport(vec3 least, vec3 greatest, vec3 d) {
    vec3 best = max(least * d, greatest * d);
    return best.x + best.y + best.z;
}

float discSupport(float radius, vec3 normal, vec3 d) {
    return radius * length(cross(d, normal));
}

// The set is a signed length within `lengths`, times a unit vector within `spread` turns of `aim`.
float coneSupport(vec3 aim, float spread, vec2 lengths, vec3 d) {
    float angle = atan(length(cross(d, aim)), dot(d, aim)) / tau;
    vec2 cosines = vec2(unitCircle(max(angle - spread, 0.0f)).x, unitCircle(min(angle + spread, 0.5f)).x);
    vec2 best = max(lengths.x * cosines, lengths.y * cosines);
    return length(d) * max(best.x, best.y);
}

// The set is the same cone, flattened into the plane with this normal. A normal of zero leaves the cone whole.
float fanSupport(vec3 aim, float spread, vec3 normal, vec2 lengths, vec3 d) {
    vec3 middle = normalizeOr(across(aim, normal), vec3(0.0f));
    if (middle == vec3(0.0f)) return coneSupport(aim, 0.5f, lengths, d);
    return coneSupport(middle, spread, lengths, across(d, normal));
}
