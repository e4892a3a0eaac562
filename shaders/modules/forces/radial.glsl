struct RadialForce {
    vec2 strength;
};

vec3 accelerationOf(RadialForce force, Probe at) {
    float strength = mix(force.strength.x, force.strength.y, at.random);
    vec3 acceleration = vec3(0.0f);
    for (int i = 0; i < iterationsFor(at); ++i)
        acceleration = strength * meanOutward(passageOf(at.position - at.emitter, at, acceleration));
    return acceleration;
}

float greatestAcceleration(RadialForce force) {
    return max(abs(force.strength.x), abs(force.strength.y));
}
