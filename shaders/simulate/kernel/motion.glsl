// Takes a particle through its part of the step.

// The lifetime that ends at the apex, if the present acceleration lasts.
uint apexLifetime(Particle p, float timeLeft) {
    float age = secondsOf(p.age);
    Forcing forcing = forcingOver(p, age, 0.0f, timeLeft);
    vec3 acceleration = forcing.acceleration;
    if (hasOrbit) acceleration += angularVelocityAt(p, age) * cross(orbitFrameAt(timeLeft).basis[2], p.velocity);
    vec3 down = normalizeOr(item.gravity, vec3(0.0f));
    uint remaining = ticksOf(timeToApex(-dot(p.velocity, down), dot(acceleration, down), forcing.drag));
    return p.age + min(remaining, max(item.longestLife, p.age) - p.age);
}

// Moves a particle for this many ticks from its age, under one forcing. It leaves the age as it was.
Particle substep(Particle p, uint ticks, float timeLeft) {
    float age = secondsOf(p.age);
    float time = secondsOf(min(ticks, item.motionTicks));
    Forcing forcing = forcingOver(p, age, time, timeLeft);
    if (hasColliders) p = integrateAmongColliders(p, forcing, ticks, time, timeLeft);
    if (!hasColliders) p = integrateOrbit(p, forcing, age, time, timeLeft);

    uint endAge = p.age + min(ticks, foreverTicks - p.age);
    if (hasOrbitRadius) return holdRadius(p, orbitFrameAt(timeLeft - time), endAge);
    if (hasPulse) return applyRadialPulse(p, orbitFrameAt(timeLeft - 0.5f * time), p.age, endAge);
    return p;
}

// Quadratic drag can take most of a fast particle's speed within one step. So the step is cut into substeps, of which
// each takes only a small fraction of the speed.
Particle moveInSubsteps(Particle p, uint ticks, float timeLeft) {
    const int mostSubsteps = 32;
    const float greatestLoss = 0.15f;
    uint startAge = p.age;
    for (int substeps = 1; substeps <= mostSubsteps; ++substeps) {
        float rate = settings.motion.quadraticDrag * length(p.velocity - item.wind);
        uint part = ticks;
        if (substeps < mostSubsteps && ticks <= item.motionTicks && rate * secondsOf(ticks) > greatestLoss)
            part = clamp(ticksOf(greatestLoss / rate), 1u, ticks);
        p = substep(p, part, timeLeft);
        p.age = agedBy(p.age, part);
        ticks -= part;
        timeLeft -= secondsOf(part);
        if (ticks == 0u || !isAlive(p)) break;
    }
    p.age = startAge;
    return p;
}

// Ages a particle by the last `ticks` of the step. It stops moving at the instant of its death.
Particle advance(Particle p, uint id, uint ticks) {
    float timeLeft = secondsOf(ticks);
    if (isAlive(p)) {
        if (diesAtApex && accelerationVaries && ticks > 0u) p.lifetime = apexLifetime(p, timeLeft);
        uint lived = p.lifetime == foreverTicks ? ticks : min(ticks, p.lifetime - p.age);
        if (hasMorph) {
            if (hasOrbit) p.orbitAngle = fract(p.orbitAngle + turnsOver(p, secondsOf(p.age), secondsOf(lived)));
            p = morph(p, id, secondsOf(ticks - lived));
        } else if (ticks > 0u || (hasColliders && p.age == 0u)) {
            if (hasQuadraticDrag) p = moveInSubsteps(p, lived, timeLeft);
            if (!hasQuadraticDrag) p = substep(p, lived, timeLeft);
        }
        if (ticks > 0u && p.lifetime - p.age >= lived) p = afterUpdateHook(p, lived, timeLeft);
    }
    p.age = agedBy(p.age, ticks);
    return p;
}
