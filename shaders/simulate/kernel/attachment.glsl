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

bool isWaiting(Particle p) {
    return waits && p.wait > 0u;
}

// The parent's age at the end of the step, or at its child's death.
uint ageWhenLastCarrying(Particle parent, Particle p) {
    uint ticksDead = isWaiting(p) ? 0u : p.age - min(p.age, p.lifetime);
    return parent.age - min(ticksDead, parent.age);
}

// Adds the way that the parent has gone from a place.
Particle carriedBy(Particle parent, Particle p, vec3 parentStart) {
    uint age = min(ageWhenLastCarrying(parent, p), parent.lifetime);
    if (inheritsSize || inheritsRotation) p.likeness = likenessAt(parent, age);
    return translated(p, (age < ageLived(parent) ? pathAt(parent, age).position : parent.position) - parentStart);
}

// The child's own offspring see its parent's velocity as a part of its own. A dead parent rests.
Particle withVelocitiesOf(Particle parent, Particle p, vec3 parentStart) {
    uint age = ageWhenLastCarrying(parent, p);
    if (parent.firstAgeInStep <= parent.lifetime) p.startVelocity += parentStart;
    if (age <= parent.lifetime)
        p.endVelocity += age < ageLived(parent) ? pathAt(parent, age).totalVelocity : parent.endVelocity;
    return p;
}
