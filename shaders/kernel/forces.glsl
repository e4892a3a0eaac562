// Forces are taken once, where free flight puts the particle at mid-step, and then held constant. With no drag that is
// the position form of Verlet's method: second order and symplectic, so a circular path stays circular.

vec3 sumForces(Particle p, float ago) {
    vec3 sum = vec3(0.0f);
    for (int i = 0; i < forceCount; ++i) {
        mat4x3 hereFromOwn = hereFromOwnAt(forceSettings(i), ago);
        Probe probe = probeOf(p, inverseTransform(hereFromOwn), ago);
        probe.draw = random(p.key, drawForce + uint(i));
        sum += mat3(hereFromOwn) * forceAt(i, probe);
    }
    return sum;
}

// Quadratic drag and the speed limit both come out as more linear drag, which is stable at any step.
Load loadOver(Particle p, float age, float time, float ago) {
    Load load;
    load.drag = dragAt(p, age + 0.5f * time);
    load.pull = pullOf(load.drag);
    vec3 extra = vec3(0.0f);
    if (forceCount > 0) extra = sumForces(glide(p, load, age, 0.5f * time, ago), ago - 0.5f * time);
    if (hasQuadraticDrag) {
        vec3 air = p.velocity - fromWorld(settings.motion.wind);
        float rate = load.drag + settings.motion.quadraticDrag * length(air);
        vec3 midAir = (air + 0.5f * time * (pullOf(0.0f) + extra)) / (1.0f + 0.5f * time * rate);
        load.drag += settings.motion.quadraticDrag * length(midAir);
        load.pull = pullOf(load.drag);
    }
    if (forceCount > 0) load.pull += extra;
    if (hasMaxSpeed && time > 0.0f) {
        float excess = length(fly(p, load.pull, load.drag, time).velocity) - settings.motion.maxSpeed;
        load.drag += max(excess, 0.0f) / (settings.motion.maxSpeed * time);
    }
    return load;
}
