// The age at the end of the step of the span's nth birth. Fixed point makes it the same tick for any step length.
uint ageOfBirth(uint n) {
    if (n >= span.burstAt) {
        if (n - span.burstAt < span.burstCount) return span.burstAge;
        n -= span.burstCount;
    }
    uint borrow = n * span.periodFraction > span.firstAgeFraction ? 1u : 0u;
    uint later = n * span.period + multiplyHigh(n, span.periodFraction) + borrow;
    return span.firstAge - min(later, span.firstAge);
}

// What a record holds after the step.
struct Outcome {
    Particle particle;
    // For its offspring, as in Parent.
    uint freshFrom;
    Waypoint start;
    Waypoint end;
};

Waypoint waypointOf(Particle p, float ago) {
    Waypoint waypoint;
    waypoint.position = p.position;
    waypoint.pace = p.velocity;
    if (hasOrbit) waypoint.pace += orbitPace(p, pivotAt(ago));
    waypoint.color = passesColor ? vec3(colorOf(p, instanceOrigin())) : vec3(1.0f);
    return waypoint;
}

Outcome live(Particle p, uint id, uint ticks, bool newborn) {
    Outcome outcome;
    outcome.particle = advance(p, id, ticks);
    outcome.freshFrom = newborn ? 0u : p.age + 1u;
    outcome.start = outcome.end = waypointFrom(uvec4(0u), uvec4(0u));
    if (pathTexel > 0) outcome.start = waypointOf(p, secondsOf(ticks));
    if (paceTexel > 0) outcome.end = waypointOf(outcome.particle, 0.0f);
    return outcome;
}

// An age of for ever stands for no birth.
Birth noBirth() {
    Birth birth;
    birth.key = 0u;
    birth.age = foreverTicks;
    birth.parentKey = span.seed;
    birth.parent = waypointFrom(uvec4(0u), uvec4(0u));
    return birth;
}

Birth scheduledBirth(uint index) {
    Birth birth = noBirth();
    birth.key = keyOf(span.seed, span.firstId + index);
    if (index >= span.survivors) birth.age = ageOfBirth(index - span.survivors);
    return birth;
}

Birth childBirth(uint index) {
    Birth birth = noBirth();
    uvec2 slot = slotOf(index);
    if (!isPresent(slot.x)) return birth;
    Parent parent = loadParent(slot.x);
    uint child = latestChild(parent, slot.y);
    uint at = trigger == triggerLife ? ageAtChild(child) : trigger == triggerDeath ? parent.particle.lifetime : 0u;
    if (trigger == triggerCollision) at = parent.particle.impact.age;
    if (child == 0u || at < parent.freshFrom || at > parent.particle.age) return birth;
    birth.key = keyOf(parent.particle.key ^ span.seed, child);
    birth.age = parent.particle.age - at;
    birth.parentKey = parent.particle.key;
    birth.parent = parentAt(parent, at);
    return birth;
}

// The span's record at this index, at the end of the step.
Outcome stepParticle(uint index) {
    uint id = span.firstId + index;
    Birth birth = noBirth();
    if (index < span.count) {
        if (isChild) birth = childBirth(index);
        if (!isChild) birth = scheduledBirth(index);
    }
    bool newborn = !omitsBirths && birth.age != foreverTicks;
    Particle p = nobody();
    if (newborn) {
        p = bear(birth, id);
    } else if (index < span.survivors) {
        p = loadParticle(span.source + index, birth.key);
    }
    return live(p, id, newborn ? birth.age : span.stepTicks, newborn);
}
