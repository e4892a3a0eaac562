// A guided particle flies freely underneath, and what all else sees of it is a function of that flight and its age. So
// a path and a target are met exactly, whatever the steps.

Particle translated(Particle p, vec3 way) {
    p.position += way;
    if (isGuided) p.freePosition += way;
    return p;
}

Particle inFreeFlight(Particle p) {
    p.position = p.freePosition;
    p.velocity = p.freeVelocity;
    return p;
}

// Scales the way that a particle has gone by the mean of its speed's curves, by Simpson's rule.
Particle withSpeedModulated(Particle after, Particle before) {
    float from = secondsOf(before.age);
    float to = secondsOf(min(after.age, after.lifetime));
    float sum = 0.0f;
    for (int i = 0; i < 3; ++i)
        sum += (i == 1 ? 4.0f : 1.0f) * modulationOf(modulatesSpeed, after, mix(from, to, 0.5f * float(i)), 0);
    after.position = before.position + (after.position - before.position) * (sum / 6.0f);
    return after;
}

float progressAt(GuideSettings guide, Particle p, float age) {
    return valueAt(guide.progress, progressCurve, p.key, streamProgress, lifeFraction(p, age));
}

// Takes a particle in free flight, and gives it the place and the velocity that are seen.
Particle guided(Particle p, float timeLeft) {
    const float differenceSeconds = 1.0f / 512.0f;
    float age = secondsOf(min(p.age, p.lifetime));
    p.freePosition = p.position;
    p.freeVelocity = p.velocity;
    if ((modulated & modulatesSpeed) != 0) p.velocity *= modulationOf(modulatesSpeed, p, age, 0);
    if (!hasGuidePath && !hasGuideTarget) return p;

    GuideSettings guide = loadGuideSettings(settings.parts.guide);
    float progress = progressAt(guide, p, age);
    float early = max(age - differenceSeconds, 0.0f);
    float late = min(age + differenceSeconds, secondsOf(p.lifetime));
    float rate = (progressAt(guide, p, late) - progressAt(guide, p, early)) / max(late - early, tinyLength);
    if (hasGuidePath) {
        ShapeSample point = alongPolyline(guide.path, progress);
        p.position += mat3(simFromLocalAt(timeLeft)) * point.offset;
        p.velocity += mat3(simFromLocalAt(timeLeft)) * point.outward * rate;
    }
    if (hasGuideTarget) {
        vec3 target = guide.targetIsLocal != 0u ? guide.target : guide.target - frame.anchor;
        vec3 way = simFromSpaceAt(guide.targetIsLocal, timeLeft) * vec4(target, 1.0f) - p.position;
        p.position += progress * way;
        p.velocity = (1.0f - progress) * p.velocity + rate * way;
    }
    return p;
}
