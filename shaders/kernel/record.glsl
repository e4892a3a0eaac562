// A particle and its record. A record is two texels, (position, age) and (velocity, lifetime), and then only the
// optional ones that the emitter's features need. Everything travels as integers, which no driver rounds or flushes.

struct Particle {
    vec3 position;
    uint age;  // in ticks; it runs on after death
    vec3 velocity;
    uint lifetime;
    // The optional traits. Without them, the key follows from the record's place in its segment.
    uint key;
    float bearing;  // about the orbit's axis, in turns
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

// What padding holds.
Particle nobody() {
    Particle p;
    p.position = vec3(0.0f);
    p.age = 0u;
    p.velocity = vec3(0.0f);
    p.lifetime = 0u;
    p.key = 0u;
    p.bearing = 0.0f;
    return p;
}

Particle loadParticle(uint index, uint key) {
    uint first = index * uint(recordTexels);
    uvec4 place = fetchRecord(first);
    uvec4 pace = fetchRecord(first + 1u);
    Particle p = nobody();
    p.position = uintBitsToFloat(uvec3(place));
    p.age = place.w;
    p.velocity = uintBitsToFloat(uvec3(pace));
    p.lifetime = pace.w;
    p.key = key;
    if (traitsTexel > 0) {
        uvec4 traits = fetchRecord(first + uint(traitsTexel));
        p.key = traits.x;
        p.bearing = uintBitsToFloat(traits.y);
    }
    return p;
}

uvec4 recordTexel(Particle p, int texel) {
    if (texel == 0) return uvec4(floatBitsToUint(p.position), p.age);
    if (texel == 1) return uvec4(floatBitsToUint(p.velocity), p.lifetime);
    return uvec4(p.key, floatBitsToUint(p.bearing), 0u, 0u);
}
