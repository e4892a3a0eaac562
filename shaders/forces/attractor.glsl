struct AttractorForce {
    vec3 position;
    float strength;
    uint falloff;  // none, linear, inverse, inverse square
    float radius;
};

vec3 accelerationOf(AttractorForce force, Probe at) {
    vec3 toward = force.position - at.position;
    float radii = length(toward) / force.radius;
    float share = force.falloff == 0u ? 1.0f : force.falloff == 1u ? max(1.0f - radii, 0.0f) : 1.0f / max(radii, 1.0f);
    return force.strength * (force.falloff == 3u ? share * share : share) * normalizeOr(toward, vec3(0.0f));
}
