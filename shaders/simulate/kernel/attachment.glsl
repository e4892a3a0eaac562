// What a child takes from its parent after its birth.

// The parent's size and rotation at an age within this step. It has turned the short way round.
vec2 likenessAt(Particle parent, uint age) {
    uint startAge = max(parent.firstAgeInStep, 1u) - 1u;
    vec2 change = parent.endLikeness - parent.startLikeness;
    change.y -= floor(change.y + 0.5f);
    return parent.endLikeness - change * (float(ageLived(parent) - age) / float(max(ageLived(parent) - startAge, 1u)));
}

// Cuts short the life of a child that has these ticks still to go in the step, if its parent has died.
Particle endingWith(Particle parent, Particle p, uint ticks) {
    if (isAlive(parent)) return p;
    uint age = agedBy(p.age, ticks);
    p.lifetime = min(p.lifetime, age - min(age, parent.age - parent.lifetime));
    if (waits) p.lifetimeAfterWait = 0u;
    return p;
}

// Adds the way that the parent has gone from a place, up to the end of the step or the child's death.
Particle carriedBy(Particle parent, Particle p, Particle before, vec3 parentStart) {
    bool isWaiting = waits && p.wait > 0u;
    if (!isAlive(before) && !isWaiting) return p;
    uint ticksDead = isWaiting ? 0u : p.age - min(p.age, p.lifetime);
    uint age = min(parent.age - min(ticksDead, parent.age), parent.lifetime);
    if (inheritsSize || inheritsRotation) p.likeness = likenessAt(parent, age);
    return translated(p, (age < ageLived(parent) ? pathAt(parent, age).position : parent.position) - parentStart);
}
