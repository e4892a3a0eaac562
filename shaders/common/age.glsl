// Ages and lifetimes. An age runs on after death, and stops one tick short of for ever.

float secondsOf(uint ticks) {
    return float(ticks) * (1.0f / float(ticksPerSecond));
}

uint ticksOf(float seconds) {
    const float greatestTicks = 4294967040.0f;  // This is the last float below 2^32.
    return uint(clamp(floor(seconds * float(ticksPerSecond) + 0.5f), 0.0f, greatestTicks));
}

uint agedBy(uint age, uint ticks) {
    return age + min(ticks, foreverTicks - 1u - age);
}

bool isAlive(Particle p) {
    return p.age < p.lifetime;
}

// The fraction of its life that a particle has lived at this age in seconds. It stays 0 for an immortal.
float lifeFraction(Particle p, float age) {
    return p.lifetime == foreverTicks ? 0.0f : min(age / secondsOf(max(p.lifetime, 1u)), 1.0f);
}
