// One record through one step.

vec3 totalVelocityOf(Particle p, float timeLeft) {
    if (!hasOrbit) return p.velocity;
    return p.velocity + orbitVelocity(p, orbitFrameAt(timeLeft));
}

uint colorForChildren(Particle p) {
    return packColor(passesColor ? vec3(colorOf(p, instanceOrigin())) : vec3(1.0f));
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
    p.position += item.anchorShift;
    if (isImmortal) p = withEpochsCounted(p);
    // The key of a particle with no parent follows from its place in the queue, so most records need not store it.
    if (!isChild) p.key = keyOf(item.seed, item.firstId + index);
    return p;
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
    } else if (survivorsOnly || index < item.survivors) {
        p = survivorAt(index);
        if (!survivorsOnly && item.rescales != 0u) p = withFallRescaled(p);
    }
    uint ticks = isNewborn ? birth.age : item.stepTicks;
    p = withOutputs(advance(p, id, isDisplaced ? ticks - sinceDisplacement : ticks, ticks), p, ticks, isNewborn);
    if (isDisplaced) p = displaced(p, sinceDisplacement);
    if (wraps) p = wrapped(p);
    return p;
}
