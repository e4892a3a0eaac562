// Takes a particle through its part of the step.

// The lifetime that ends at the apex, if the present acceleration lasts.
uint apexLifetime(Particle p, float ago) {
    float age = secondsOf(p.age);
    Load load = loadOver(p, age, 0.0f, ago);
    vec3 pull = load.pull;
    if (hasOrbit) pull += tau * orbitSpeedAt(p, age) * rampShare(age) * cross(pivotAt(ago).frame[2], p.velocity);
    vec3 down = normalizeOr(fromWorld(settings.motion.gravity), vec3(0.0f));
    uint left = ticksOf(timeToApex(-dot(p.velocity, down), dot(pull, down), load.drag));
    return p.age + min(left, max(span.longestLife, p.age) - p.age);
}

// From the particle's age, which was `ago` seconds before the end of the step, over this many ticks.
Particle stride(Particle p, uint ticks, float ago) {
    float age = secondsOf(p.age);
    float time = secondsOf(min(ticks, span.motionTicks));
    Load load = loadOver(p, age, time, ago);
    if (colliderCount > 0) p = glideAmongColliders(p, load, ticks, time, ago);
    if (colliderCount == 0) p = glide(p, load, age, time, ago);

    uint endAge = p.age + min(ticks, foreverTicks - p.age);
    if (hasOrbitRadius) return holdRadius(p, pivotAt(ago - time), endAge);
    if (hasPulse) return breathe(p, pivotAt(ago - 0.5f * time), p.age, endAge);
    return p;
}

// Quadratic drag can take most of a fast particle's speed within one step, so there a stride takes only a small share.
Particle move(Particle p, uint ticks, float ago) {
    if (!hasQuadraticDrag) return stride(p, ticks, ago);
    const int mostStrides = 32;
    const float shareLost = 0.15f;
    uint startAge = p.age;
    for (int strides = 1; strides <= mostStrides; ++strides) {
        float rate = settings.motion.quadraticDrag * length(p.velocity - fromWorld(settings.motion.wind));
        uint part = ticks;
        if (strides < mostStrides && ticks <= span.motionTicks && rate * secondsOf(ticks) > shareLost) {
            part = clamp(ticksOf(shareLost / rate), 1u, ticks);
        }
        p = stride(p, part, ago);
        p.age += min(part, foreverTicks - 1u - p.age);
        ticks -= part;
        ago -= secondsOf(part);
        if (ticks == 0u || !isAlive(p)) break;
    }
    p.age = startAge;
    return p;
}

// Ages a particle by the last `ticks` of the step. It stops moving at the instant of its death.
Particle advance(Particle p, uint id, uint ticks) {
    float ago = secondsOf(ticks);
    if (isAlive(p)) {
        if (diesAtApex && pullVaries && ticks > 0u) p.lifetime = apexLifetime(p, ago);
        uint lived = p.lifetime == foreverTicks ? ticks : min(ticks, p.lifetime - p.age);
        if (hasMorph) {
            if (hasOrbit) p.bearing = fract(p.bearing + turnsOver(p, secondsOf(p.age), secondsOf(lived)));
            p = morph(p, id, secondsOf(ticks - lived));
        } else if (ticks > 0u || (colliderCount > 0 && p.age == 0u)) {
            p = move(p, lived, ago);
        }
        if (ticks > 0u && p.lifetime - p.age >= lived) p = afterUpdateHook(p, lived, ago);
    }
    p.age += min(ticks, foreverTicks - 1u - p.age);
    return p;
}
