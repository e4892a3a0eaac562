struct RadialForce {
    vec2 strength;
};

vec3 accelerationOf(RadialForce force, Probe at) {
    return mix(force.strength.x, force.strength.y, at.random) * normalizeOr(at.position - at.emitter, vec3(0.0f));
}

float greatestAcceleration(RadialForce force) {
    return max(abs(force.strength.x), abs(force.strength.y));
}
