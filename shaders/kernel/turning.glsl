// How fast a particle goes round its orbit.

float rampShare(float age) {
    float ramp = settings.orbit.ramp;
    return age >= ramp ? 1.0f : age / ramp;
}

// The integral of rampShare over a time from an age, in a form with no cancellation at great ages.
float rampedTime(float age, float time) {
    float rising = clamp(settings.orbit.ramp - age, 0.0f, time);
    return rising * rampShare(age + 0.5f * rising) + (time - rising);
}

// Turns a second, before the ramp.
float orbitSpeedAt(Particle p, float age) {
    return valueAt(settings.orbit.speed, orbitSpeedForm, p.key, drawOrbitSpeed, lifeShare(p, age));
}

float turnsOver(Particle p, float age, float time) {
    return orbitSpeedAt(p, age + 0.5f * time) * rampedTime(age, time);
}
