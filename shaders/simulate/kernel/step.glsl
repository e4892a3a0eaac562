// One record through one step.

vec3 totalVelocityOf(Particle p, float timeLeft) {
    if (!hasOrbit) return p.velocity;
    return p.velocity + orbitVelocity(p, orbitFrameAt(timeLeft));
}

uint colorForChildren(Particle p) {
    return packColor(passesColor ? vec3(colorOf(p, instanceOrigin())) : vec3(1.0f));
}

// The size and the rotation that a particle has, or had at its death.
vec2 likenessOf(Particle p) {
    p.age = min(p.age, p.lifetime);
    return vec2(sizeOf(p), rotationOf(p));
}

// Fills in the attributes that others read: children, ribbons and the draw pass.
Particle withOutputs(Particle after, Particle before, uint ticks, bool isNewborn) {
    if (isParent) {
        after.firstAgeInStep = isNewborn ? 0u : before.age + 1u;
        after.endVelocity = totalVelocityOf(after, 0.0f);
        after.endColor = colorForChildren(after);
    }
    if (pathIsFollowed) {
        after.startPosition = before.position;
        after.startVelocity = totalVelocityOf(before, secondsOf(ticks));
        after.startColor = colorForChildren(before);
    }
    if (passesLikeness) {
        after.startLikeness = likenessOf(before);
        after.endLikeness = likenessOf(after);
    }
    if (storesAppearance) {
        vec4 color = colorOf(after, instanceOrigin());
        after.size = sizeOf(after);
        after.opacity = color.w;
        after.color = packColor(vec3(color));
    }
    return after;
}

Particle survivorAt(uint index) {
    Particle p = loadParticle(item.source + index * uint(recordTexels));
    p = translated(p, item.anchorShift);
    if (isImmortal) p = withEpochsCounted(p);
    // The key of a particle with no parent follows from its place in the queue, so most records need not store it.
    if (!isChild) p.key = keyOf(item.seed, item.firstId + index);
    return p;
}

// Takes a particle through these ticks up to the end of the step, or for fewer if it is displaced.
Particle move(Particle p, uint id, uint ticks, uint ticksLeft) {
    if (hasRadius) {
        Particle older = p;
        older.age = agedBy(p.age, ticks);
        p.radius = settings.motion.collisionRadius * frame.sizeScale * sizeOf(older);
    }
    if (!isGuided) return advance(p, id, ticks, ticksLeft);
    Particle moved = advance(inFreeFlight(p), id, ticks, ticksLeft);
    if (!isAlive(p)) {
        p.age = moved.age;
        return p;
    }
    if ((modulated & modulatesSpeed) != 0) moved = withSpeedModulated(moved, inFreeFlight(p));
    return guided(moved, secondsOf(ticksLeft - (min(moved.age, moved.lifetime) - p.age)));
}

// The item's record at this index, at the end of the step.
Particle stepParticle(uint index) {
    if (survivorsOnly && survivorsCoast) return coast(survivorAt(index));

    uint id = item.firstId + index;
    Birth birth = noBirth();
    if (!survivorsOnly && index < item.count) {
        if (isChild) birth = childBirth(index);
        if (!isChild) birth = scheduledBirth(index);
    }
    uint sinceDisplacement = ticksSinceDisplacement(id);
    bool isDisplaced = sinceDisplacement != foreverTicks;
    // A child is not born in a slot that has been displaced.
    bool isNewborn = !survivorsOnly && birth.age != foreverTicks && !(isDisplaced && sinceDisplacement > birth.age);

    Particle p = deadParticle();
    if (isNewborn) {
        p = initializeParticle(birth, id);
        // One that is born outside its volume must feel the forces of its place inside from the start.
        if (wraps) p = wrapped(p);
    } else if (survivorsOnly || index < item.survivors) {
        p = survivorAt(index);
        if (!survivorsOnly && item.rescales != 0u) p = withFallRescaled(p);
    }

    uint ticks = isNewborn ? birth.age : item.stepTicks;
    bool startsLife = isNewborn;
    if (waits && p.wait > 0u) {
        uint waited = min(p.wait, ticks - (isDisplaced ? sinceDisplacement : 0u));
        p.wait -= waited;
        ticks -= waited;
        startsLife = p.wait == 0u;
        if (startsLife) p.lifetime = p.lifetimeAfterWait;
    }
    if (modulated != 0) p = withBirthTime(p, frame.emitterTime, secondsOf(ticks));

    // A newborn has its parent's place at its birth already, and a survivor that at the start of the step.
    bool hasParent =
        (isAttached || diesWithParent) && !survivorsOnly && index < item.count && isPresent(slotOf(index).x);
    Particle parent = deadParticle();
    if ((isAttached || diesWithParent) && hasParent) parent = parentAt(slotOf(index).x);
    if (diesWithParent && hasParent) p = endingWith(parent, p, ticks);
    Particle before = p;
    p = move(p, id, isDisplaced ? ticks - sinceDisplacement : ticks, ticks);
    bool isCarried = hasParent && (isAlive(before) || isWaiting(p));
    if (isAttached && isCarried) p = carriedBy(parent, p, isNewborn ? birth.parent.position : parent.startPosition);
    p = withOutputs(p, before, ticks, startsLife);
    if (isAttached && isParent && isCarried)
        p = withVelocitiesOf(parent, p, isNewborn ? birth.parent.totalVelocity : parent.startVelocity);
    if (isDisplaced) p = displaced(p, sinceDisplacement);
    if (wraps) p = wrapped(p);
    return p;
}
