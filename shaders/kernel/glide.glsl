// Moves a particle that meets nothing. In the frame that turns with the orbit, the equations of motion are those
// of plain flight under a pull that turns the other way. So a particle flies and is then turned, which is exact when
// the pull lies along the axis. Otherwise the pull is taken at mid-step, which is second order.

float dragAt(Particle p, float age) {
    return max(valueAt(settings.motion.drag, dragForm, p.key, drawDrag, lifeShare(p, age)), 0.0f);
}

vec3 pullOf(float drag) {
    return fromWorld(settings.motion.gravity + drag * settings.motion.wind);
}

// What acts on a particle over a stretch of time.
struct Load {
    vec3 pull;
    float drag;
};

Particle fly(Particle p, vec3 pull, float drag, float time) {
    vec2 integrals = dragIntegrals(drag, time);
    p.position += p.velocity * integrals.x + pull * integrals.y;
    p.velocity += (pull - drag * p.velocity) * integrals.x;
    return p;
}

vec3 limited(vec3 v, float longest) {
    return v * min(longest / max(length(v), 1e-20f), 1.0f);
}

Particle flyWithinLimit(Particle p, Load load, float time) {
    Particle flown = fly(p, load.pull, load.drag, time);
    if (!hasMaxSpeed) return flown;
    flown.position = p.position + limited(flown.position - p.position, settings.motion.maxSpeed * time);
    flown.velocity = limited(flown.velocity, settings.motion.maxSpeed);
    return flown;
}

// From an age in seconds, which was `ago` seconds before the end of the step. The radius is the caller's to adjust.
Particle glide(Particle p, Load load, float age, float time, float ago) {
    if (!hasOrbit) return flyWithinLimit(p, load, time);
    float turns = turnsOver(p, age, time);
    if (hasOrbitRadius) {
        p.bearing = fract(p.bearing + turns);
        return flyWithinLimit(p, load, time);
    }
    Pivot pivot = pivotAt(ago - 0.5f * time);
    load.pull += turnChange(load.pull, pivot.frame, -turnsOver(p, age, 0.5f * time));
    return turn(flyWithinLimit(p, load, time), pivot, turns);
}
