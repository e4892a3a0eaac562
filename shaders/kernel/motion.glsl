// Moves a particle through part of the step. In the frame that turns with the orbit, the equations of motion are those
// of plain flight under a pull that turns the other way. So a particle flies and is then turned, which is exact when
// the pull lies along the axis. Otherwise the pull is taken at mid-step, which is second order.

float dragAt(Particle p, float age) {
    return max(valueAt(settings.motion.drag, dragForm, p.key, drawDrag, lifeShare(p, age)), 0.0f);
}

vec3 pullOf(float drag) {
    return fromWorld(settings.motion.gravity + drag * settings.motion.wind);
}

// The lifetime that ends at the apex, if the present acceleration lasts.
uint apexLifetime(Particle p, float ago) {
    float age = secondsOf(p.age);
    float drag = dragAt(p, age);
    vec3 pull = pullOf(drag);
    if (hasOrbit) pull += tau * orbitSpeedAt(p, age) * rampShare(age) * cross(pivotAt(ago).frame[2], p.velocity);
    vec3 down = normalizeOr(fromWorld(settings.motion.gravity), vec3(0.0f));
    uint left = ticksOf(timeToApex(-dot(p.velocity, down), dot(pull, down), drag));
    return p.age + min(left, max(span.longestLife, p.age) - p.age);
}

// From the particle's age, which was `ago` seconds before the end of the step, over this many ticks.
Particle move(Particle p, uint ticks, float ago) {
    float age = secondsOf(p.age);
    float time = secondsOf(min(ticks, span.motionTicks));
    float drag = dragAt(p, age + 0.5f * time);
    vec3 pull = pullOf(drag);
    if (!hasOrbit) return fly(p, pull, drag, time);

    Pivot pivot = pivotAt(ago - 0.5f * time);
    float turns = turnsOver(p, age, time);
    uint endAge = p.age + min(ticks, foreverTicks - p.age);
    if (hasOrbitRadius) {
        p.bearing = fract(p.bearing + turns);
        return holdRadius(fly(p, pull, drag, time), pivotAt(ago - time), endAge);
    }
    pull += turnChange(pull, pivot.frame, -turnsOver(p, age, 0.5f * time));
    p = turn(fly(p, pull, drag, time), pivot, turns);
    return hasPulse ? breathe(p, pivot, p.age, endAge) : p;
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
        } else if (ticks > 0u) {
            p = move(p, lived, ago);
        }
    }
    p.age += min(ticks, foreverTicks - 1u - p.age);
    return p;
}
