// Moves a particle that meets nothing. In the frame that turns with the orbit, the equations of motion are those of a
// ballistic path under an acceleration that turns the other way. So drag is integrated first and the result is then
// rotated, which is exact when the acceleration lies along the axis. Otherwise the acceleration is taken at mid-step,
// which is second order.

// What acts on a particle over a stretch of time: dv/dt = acceleration - drag v.
struct Forcing {
    vec3 acceleration;
    float drag;
};

float dragAt(Particle p, float age) {
    return max(valueAt(settings.motion.drag, dragCurve, p.key, streamDrag, lifeFraction(p, age)), 0.0f);
}

// Wind acts only through drag.
vec3 gravityAndWind(float drag) {
    return item.gravity + drag * item.wind;
}

Particle applyDragIntegrals(Particle p, Forcing forcing, vec2 integrals) {
    const float creepingSpeed = 1e-9f;
    const float relativeRounding = 1e-6f;
    vec3 before = p.velocity;
    p.position += p.velocity * integrals.x + forcing.acceleration * integrals.y;
    p.velocity += (forcing.acceleration - forcing.drag * p.velocity) * integrals.x;
    // Drag alone never turns a velocity. A particle that faces along it creeps on, so that rounding does not either.
    if (facing == facingVelocity && forcing.acceleration == vec3(0.0f) &&
        length(p.velocity) < creepingSpeed + relativeRounding * length(before))
        p.velocity = creepingSpeed * normalizeOr(before, vec3(0.0f));
    return p;
}

Particle integrateDrag(Particle p, Forcing forcing, float time) {
    return applyDragIntegrals(p, forcing, dragIntegrals(forcing.drag, time));
}

// Where all survivors feel one constant forcing, its integrals over the step come with the work item. A particle that
// dies during the step goes on past its death, which nothing sees.
Particle coast(Particle p) {
    Forcing forcing;
    forcing.acceleration = item.coastingAcceleration;
    forcing.drag = item.coastingDrag;
    p.age = agedBy(p.age, item.stepTicks);
    return applyDragIntegrals(p, forcing, item.coastingIntegrals);
}

// An instance's scale applies to births, and not to gravity or wind. So when it changes, the part of a local particle's
// motion that those two have caused is worked out again for the new scale.
Particle withFallRescaled(Particle p) {
    float lived = secondsOf(min(p.age, p.lifetime));
    float drag = max(drawFrom(settings.motion.drag.start, dragCurve, p.key, streamDrag), 0.0f);
    vec2 integrals = dragIntegrals(drag, lived);
    p.velocity += (frame.gravityChange + drag * frame.windChange) * integrals.x;
    p.position += (frame.gravityChange + drag * frame.windChange) * integrals.y;
    return p;
}

Particle integrateWithinSpeedLimit(Particle p, Forcing forcing, float time) {
    Particle moved = integrateDrag(p, forcing, time);
    if (!hasMaxSpeed) return moved;
    moved.position = p.position + clampLength(moved.position - p.position, settings.motion.maxSpeed * time);
    moved.velocity = clampLength(moved.velocity, settings.motion.maxSpeed);
    return moved;
}

// Integrates drag and the orbit for a time, from an age in seconds. A prescribed radius is left for the caller to set.
Particle integrateOrbit(Particle p, Forcing forcing, float age, float time, float timeLeft) {
    if (!hasOrbit) return integrateWithinSpeedLimit(p, forcing, time);
    float turns = turnsOver(p, age, time);
    OrbitFrame orbit = orbitFrameAt(timeLeft - 0.5f * time);
    if (!hasOrbitRadius)
        forcing.acceleration += rotationIncrement(forcing.acceleration, orbit.basis, -turnsOver(p, age, 0.5f * time));
    p = integrateWithinSpeedLimit(p, forcing, time);
    if (!hasOrbitRadius) return rotateAboutOrbit(p, orbit, turns);
    p.orbitAngle = fract(p.orbitAngle + turns);
    return p;
}

// Takes a particle from one age to another, which is this many seconds later.
Particle fly(Particle p, Forcing forcing, uint fromAge, uint toAge, float time, float timeLeft) {
    p = integrateOrbit(p, forcing, secondsOf(fromAge), time, timeLeft);
    if (hasLeftOrbit(p)) return p;
    if (hasOrbitRadius) return holdRadius(p, orbitFrameAt(timeLeft - time), toAge);
    if (hasPulse) return applyRadialPulse(p, orbitFrameAt(timeLeft - 0.5f * time), fromAge, toAge);
    return p;
}
