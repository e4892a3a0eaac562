// Ages and lifetimes. An age runs on after death, and stops short of any immortal's lifetime.
//
// An immortal outlives the 18 hours that 32 bits of ticks can count. So whole epochs are taken out of its age, and are
// counted down from foreverTicks in its lifetime, which has no other use.

float secondsOf(uint ticks) {
    return float(ticks) * (1.0f / float(ticksPerSecond));
}

uint ticksOf(float seconds) {
    const float greatestTicks = 4294967040.0f;  // This is the last float below 2^32.
    return uint(clamp(floor(seconds * float(ticksPerSecond) + 0.5f), 0.0f, greatestTicks));
}

uint agedBy(uint age, uint ticks) {
    return age + min(ticks, leastImmortalLifetime - 1u - age);
}

bool isAlive(Particle p) {
    return p.age < p.lifetime;
}

bool livesForever(Particle p) {
    return p.lifetime >= leastImmortalLifetime;
}

uint epochsOf(Particle p) {
    return livesForever(p) ? foreverTicks - p.lifetime : 0u;
}

// Leaves an old immortal an age of between one and two epochs, so that a step of an epoch cannot overflow it.
Particle withEpochsCounted(Particle p) {
    uint epochs = livesForever(p) ? max(p.age / ticksPerEpoch, 1u) - 1u : 0u;
    p.age -= epochs * ticksPerEpoch;
    p.impactAge -= epochs * ticksPerEpoch;
    p.lifetime -= epochs;
    return p;
}

// The whole time from a particle's birth to an age.
SplitNumber timeSinceBirth(Particle p, uint age) {
    const uint second = uint(ticksPerSecond);
    return splitNumber(age / second + epochsOf(p) * (ticksPerEpoch / second), secondsOf(age % second));
}

// The time for which a particle has turned. It leaves out the time that it has spent stuck or at rest.
SplitNumber turningTime(Particle p) {
    if (hasColliders) return splitNumber(p.movingSeconds, secondsOf(p.movingTicks));
    return timeSinceBirth(p, p.age);
}

// The fraction of its life that a particle has lived at this age in seconds. It stays 0 for an immortal. After a hook
// has cut the life short, the fraction goes on from where it was, and reaches 1 at the new end.
float lifeFraction(Particle p, float age) {
    float sinceCut = max(age - secondsOf(p.ageAtCut), 0.0f) / secondsOf(max(p.lifetime - p.ageAtCut, 1u));
    return livesForever(p) ? 0.0f : p.lifeAtCut + (1.0f - p.lifeAtCut) * min(sinceCut, 1.0f);
}
