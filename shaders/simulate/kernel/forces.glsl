// Forces are evaluated once, where its ballistic path puts the particle at mid-step, and are then held constant. With
// no drag that is the position form of Verlet's method. It is second order and symplectic, so a circle stays a circle.

// The particle is at this age, in the middle of a stretch of `time` seconds.
vec3 sumForces(Particle p, float age, float time, float timeLeft) {
    vec3 sum = vec3(0.0f);
    for (int i = 0; i < forceCount; ++i) {
        ModuleHeader header = moduleHeader(1 + i);
        mat4x3 simFromModule = simFromSpaceAt(header.isLocal, timeLeft);
        Probe probe = probeOf(p, header, inverseTransform(simFromModule), timeLeft);
        ForceClock clock = loadForceClock(frame.forceClocks + uint(i));
        probe.random = random(p.key, streamForce + uint(i));
        probe.clock = splitNumber(clock.whole, clock.fraction - clock.rate * timeLeft);
        probe.seconds = time;
        vec3 force = mat3(simFromModule) * forceAt(i, header, probe);
        if ((modulated & modulatesForces) != 0) force *= modulationOf(modulatesForces, p, age, i);
        sum += force;
    }
    return sum;
}

// Quadratic drag and the speed limit both come out as more linear drag, which is stable at any step.
Forcing forcingOver(Particle p, float age, float time, float timeLeft) {
    Forcing forcing;
    forcing.drag = dragAt(p, age + 0.5f * time);
    forcing.acceleration = gravityAndWind(forcing.drag);
    vec3 forces = vec3(0.0f);
    if (forceCount > 0)
        forces = sumForces(integrateOrbit(p, forcing, age, 0.5f * time, timeLeft), age + 0.5f * time, time,
                           timeLeft - 0.5f * time);
    if (hasQuadraticDrag) {
        vec3 airVelocity = p.velocity - item.wind;
        float rate = forcing.drag + settings.motion.quadraticDrag * length(airVelocity);
        vec3 atMidStep = (airVelocity + 0.5f * time * (item.gravity + forces)) / (1.0f + 0.5f * time * rate);
        forcing.drag += settings.motion.quadraticDrag * length(atMidStep);
        forcing.acceleration = gravityAndWind(forcing.drag);
    }
    if (forceCount > 0) forcing.acceleration += forces;
    if (hasMaxSpeed && time > 0.0f) {
        float excess = length(integrateDrag(p, forcing, time).velocity) - settings.motion.maxSpeed;
        forcing.drag += max(excess, 0.0f) / (settings.motion.maxSpeed * time);
    }
    return forcing;
}
