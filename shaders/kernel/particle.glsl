// A particle's last counted collision.
struct Impact {
    vec3 position;
    uint age;
    vec3 pace;    // after a bounce, and otherwise on arrival
    uint number;  // from 1
};

Impact impactFrom(uvec4 place, uvec4 pace) {
    Impact impact;
    impact.position = uintBitsToFloat(uvec3(place));
    impact.age = place.w;
    impact.pace = uintBitsToFloat(uvec3(pace));
    impact.number = pace.w;
    return impact;
}

struct Particle {
    vec3 position;
    uint age;  // in ticks; it runs on after death
    vec3 velocity;
    uint lifetime;
    // The optional traits. Without them, the key follows from the record's place in its segment.
    uint key;
    float bearing;  // about the orbit's axis, in turns
    uint tint;      // the packed colour that it took from its parent, its source or a palette
    Impact impact;
};

float secondsOf(uint ticks) {
    return float(ticks) * (1.0f / float(ticksPerSecond));
}

// Saturates just short of for ever.
uint ticksOf(float seconds) {
    return uint(clamp(floor(seconds * float(ticksPerSecond) + 0.5f), 0.0f, 4294967040.0f));
}

bool isAlive(Particle p) {
    return p.age < p.lifetime;
}

// The share of its life that a particle has lived at this age in seconds; 0 for an immortal.
float lifeShare(Particle p, float age) {
    return p.lifetime == foreverTicks ? 0.0f : min(age / secondsOf(max(p.lifetime, 1u)), 1.0f);
}

// From the texels that record.glsl writes.
Particle particleFrom(uvec4 place, uvec4 pace, uvec4 traits) {
    Particle p;
    p.position = uintBitsToFloat(uvec3(place));
    p.age = place.w;
    p.velocity = uintBitsToFloat(uvec3(pace));
    p.lifetime = pace.w;
    p.key = traits.x;
    p.bearing = uintBitsToFloat(traits.y);
    p.tint = traits.z;
    p.impact = impactFrom(uvec4(0u), uvec4(0u));
    return p;
}

// What padding and unused slots hold.
Particle nobody() {
    return particleFrom(uvec4(0u), uvec4(0u), uvec4(0u));
}

Particle loadParticle(uint index, uint key) {
    uint first = index * uint(recordTexels);
    uvec4 traits = traitsTexel > 0 ? fetchRecord(first + uint(traitsTexel)) : uvec4(key, 0u, 0u, 0u);
    Particle p = particleFrom(fetchRecord(first), fetchRecord(first + 1u), traits);
    if (impactTexel > 0)
        p.impact = impactFrom(fetchRecord(first + uint(impactTexel)), fetchRecord(first + uint(impactTexel) + 1u));
    return p;
}
