// This is Rankine's vortex: a core that turns as a solid, and a strength that falls as 1 / d outside it.
struct VortexForce {
    vec3 position;
    vec3 axis;
    float strength;
    float pull;
    float lift;
    float radius;
};

vec3 accelerationOf(VortexForce force, Probe at) {
    vec3 arm = across(offsetFrom(force.position, at), force.axis) / force.radius;
    float weight = 1.0f / max(length(arm), 1.0f);
    return weight * (weight * (force.strength * cross(force.axis, arm) - force.pull * arm) + force.lift * force.axis);
}

float smoothLengthOf(VortexForce force) {
    return force.radius;
}

float greatestAcceleration(VortexForce force) {
    return length(vec3(force.strength, force.pull, force.lift));
}
