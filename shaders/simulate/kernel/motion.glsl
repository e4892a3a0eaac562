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
    Forcing forcing = forcingOver(p, secondsOf(p.age), secondsOf(ticks), timeLeft);
    if (hasColliders) return integrateAmongColliders(p, forcing, ticks, timeLeft);
    return fly(p, forcing, p.age, p.age + ticks, secondsOf(ticks), timeLeft);
}

// The seconds for which one forcing can stand for what the particle feels.
float longestSubstep(Particle p) {
    const float greatestLoss = 0.15f;  // Quadratic drag may take this fraction of the speed.
    const float longestHookStep = 1.0f / 240.0f;
    const float shortestForceStep = 1.0f / 2048.0f;
    float longest = hasUpdateHook ? longestHookStep : endless;
    if (hasQuadraticDrag) {
        float rate = settings.motion.quadraticDrag * length(p.velocity - item.wind);
        longest = min(longest, greatestLoss / max(rate, tinyLength));
    }
    float stiffness = frame.stiffness.x * length(p.velocity) + frame.stiffness.y;
    if (forceCount > 0 && stiffness > 0.0f) longest = min(longest, max(cubeRoot(1.0f / stiffness), shortestForceStep));
    return longest;
}

Particle moveInSubsteps(Particle p, uint ticks, float timeLeft) {
    const int mostSubsteps = 96;
    const float allowance = 0.01f;  // A time that is longer than whole substeps by this fraction of one takes no more.
    uint startAge = p.age;
    for (int substeps = 1; substeps <= mostSubsteps + int(settings.opaqueZero); ++substeps) {
        float parts = 1.0f + floor(max(secondsOf(ticks) / longestSubstep(p) - allowance, 0.0f));
        uint part = substeps < mostSubsteps && parts > 1.0f ? min(uint(float(ticks) / parts) + 1u, ticks) : ticks;
        p = substep(p, part, timeLeft);
        if (part > 0u && p.lifetime - p.age >= part) p = afterUpdateHook(p, part, timeLeft);
        p.age = agedBy(p.age, part);
        ticks -= part;
        timeLeft -= secondsOf(part);
        if (ticks == 0u || !isAlive(p)) break;
    }
    p.age = startAge;
    return p;
}

// Ages a particle by this many ticks, starting `ticksLeft` before the end of the step. It stops moving at the instant
// of its death.
Particle advance(Particle p, uint id, uint ticks, uint ticksLeft) {
    float timeLeft = secondsOf(ticksLeft);
    if (isAlive(p)) {
        if (diesAtApex && accelerationVaries && ticks > 0u) p.lifetime = apexLifetime(p, timeLeft);
        uint lived = min(ticks, p.lifetime - p.age);
        if (hasMorph) {
            if (hasOrbit) p.orbitAngle = fract(p.orbitAngle + turnsOver(p, secondsOf(p.age), secondsOf(lived)));
            p = morph(p, id, secondsOf(ticksLeft - lived));
        } else if (ticks > 0u || (hasColliders && p.age == 0u)) {
            if (takesSubsteps) p = moveInSubsteps(p, lived, timeLeft);
            if (!takesSubsteps) p = substep(p, lived, timeLeft);
        }
        bool hookIsDue = (hasMorph || !takesSubsteps) && lived > 0u && p.lifetime - p.age >= lived;
        if (hookIsDue) p = afterUpdateHook(p, lived, timeLeft);
    }
    p.age = agedBy(p.age, ticks);
    return p;
}
