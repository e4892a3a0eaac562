// How fast a particle goes round its orbit. Drawing needs this as well as the simulation, to face along the motion.

// The fraction of its full speed that the orbit has reached at an age.
float orbitRampAt(float age) {
    float ramp = settings.orbit.ramp;
    return age >= ramp ? 1.0f : age / ramp;
}

// The integral of orbitRampAt over a time from an age, in a form that does not cancel at great ages.
float rampedTime(float age, float time) {
    float rising = clamp(settings.orbit.ramp - age, 0.0f, time);
    return rising * orbitRampAt(age + 0.5f * rising) + (time - rising);
}

// The orbit has no more hold on a particle that has stuck, or that friction has stopped.
bool hasLeftOrbit(Particle p) {
    return p.orbitLoss == 1.0f;
}

// The result is in turns a second, before the ramp.
float orbitSpeedAt(Particle p, float age) {
    float speed = valueAt(settings.orbit.speed, orbitSpeedCurve, p.key, streamOrbitSpeed, lifeFraction(p, age));
    return (1.0f - p.orbitLoss) * speed;
}

// The result is in radians a second.
float angularVelocityAt(Particle p, float age) {
    return tau * orbitSpeedAt(p, age) * orbitRampAt(age);
}

float turnsOver(Particle p, float age, float time) {
    return orbitSpeedAt(p, age + 0.5f * time) * rampedTime(age, time);
}
