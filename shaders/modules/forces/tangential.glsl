struct TangentialForce {
    vec2 strength;
    vec3 axis;
};

vec3 accelerationOf(TangentialForce force, Probe at) {
    vec3 around = normalizeOr(cross(force.axis, at.position - at.emitter), vec3(0.0f));
    return mix(force.strength.x, force.strength.y, at.random) * around;
}

float greatestAcceleration(TangentialForce force) {
    return max(abs(force.strength.x), abs(force.strength.y));
}
