struct RadialForce {
    vec2 strength;
};

vec3 accelerationOf(RadialForce force, Probe at) {
    return mix(force.strength.x, force.strength.y, at.draw) * normalizeOr(at.position - at.emitter, vec3(0.0f));
}
