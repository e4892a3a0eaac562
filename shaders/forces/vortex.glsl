// Rankine's vortex: a core that turns as a solid, and 1 / d outside it.
struct VortexForce {
    vec3 position;
    vec3 axis;
    float strength;
    float pull;
    float lift;
    float radius;
};

vec3 accelerationOf(VortexForce force, Probe at) {
    vec3 arm = across(at.position - force.position, force.axis) / force.radius;
    float share = 1.0f / max(length(arm), 1.0f);
    return share * (share * (force.strength * cross(force.axis, arm) - force.pull * arm) + force.lift * force.axis);
}
