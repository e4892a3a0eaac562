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

// The mean of the falloff between two distances, in radii. The parts within and beyond the radius are taken apart.
float meanFalloff(uint law, float a, float b) {
    if (law == attractorConstant) return 1.0f;
    vec2 inner = min(vec2(a, b), 1.0f);
    vec2 outer = max(vec2(a, b), 1.0f);
    float within = law == attractorLinear ? 1.0f - 0.5f * (inner.x + inner.y) : 1.0f;
    float beyond = law == attractorInverseSquare ? 1.0f / (outer.x * outer.y) : 2.0f / (outer.x + outer.y);
    if (law == attractorLinear) beyond = 0.0f;
    float share = (a < 1.0f) == (b < 1.0f) ? float(a < 1.0f) : (inner.y - inner.x) / (b - a);
    return mix(beyond, within, share);
}

vec3 accelerationOf(AttractorForce force, Probe at) {
    vec3 acceleration = vec3(0.0f);
    for (int i = 0; i < iterationsFor(at); ++i) {
        Passage way = passageOf(offsetFrom(force.position, at), at, acceleration);
        float weight = meanFalloff(force.falloff, length(way.from) / force.radius, length(way.to) / force.radius);
        acceleration = -force.strength * weight * meanOutward(way);
    }
    return acceleration;
}

float smoothLengthOf(AttractorForce force) {
    return force.falloff == attractorConstant ? endless : force.radius;
}

float greatestAcceleration(AttractorForce force) {
    return abs(force.strength);
}
