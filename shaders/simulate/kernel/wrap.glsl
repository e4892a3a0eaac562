// A wrapping volume is a box in simulation space. A particle that has left it is moved back in by whole box lengths, so
// the result does not depend on when that is noticed.
Particle wrapped(Particle p) {
    vec3 size = settings.motion.wrapSize;
    vec3 jump = -size * floor((p.position - frame.wrapCenter) / max(size, tinyLength) + 0.5f);
    // Its children see the whole step as if it had been taken at the new place.
    p = translated(p, jump);
    p.startPosition += jump;
    p.impactPosition += jump;
    return p;
}
