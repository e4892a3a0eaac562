struct AttractorForce {
    vec3 position;
    float strength;
    uint falloff;
    float radius;
};

// These are the enumerators of ForceFalloff.
const uint attractorConstant = 0u;
const uint attractorLinear = 1u;
const uint attractorInverseSquare = 3u;

vec3 accelerationOf(AttractorForce force, Probe at) {
    vec3 toward = -offsetFrom(force.position, at);
    float radii = length(toward) / force.radius;
    float weight = force.falloff == attractorLinear ? max(1.0f - radii, 0.0f) : 1.0f / max(radii, 1.0f);
    if (force.falloff == attractorConstant) weight = 1.0f;
    if (force.falloff == attractorInverseSquare) weight *= weight;
    return force.strength * weight * normalizeOr(toward, vec3(0.0f));
}

float greatestAcceleration(AttractorForce force) {
    return abs(force.strength);
}
