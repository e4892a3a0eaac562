// Takes a place on a particle's path into its ribbon's space, as of this many ticks before the end of the step.
uvec3 pointOfRibbon(vec3 position, uint ticksLeft) {
    if (item.trailsInWorld == 0u) return floatBitsToUint(position);
    mat4x3 worldFromLocal =
        blendTransforms(frame.transformAfter, frame.transformBefore, fractionOfStepLeft(secondsOf(ticksLeft)));
    return floatBitsToUint(worldFromLocal * vec4(position, 1.0f));
}

// A ribbon's slots are single texels. The first two are its head, which holds (position, age) and (key, tint, lifetime,
// speed) of its particle. The rest are the places that the particle passed at multiples of an interval, newest first,
// so a step shifts them along by as many as it adds. They need no particle to be drawn, and run out after it has gone.
// The spare words of the first two places hold the head's lifeAtCut and ageAtCut.

uvec4 stepRibbon(uint index) {
    if (index >= item.count) return uvec4(0u);
    uvec2 slot = slotOf(index);
    uint added = 0u;
    uint spare = 0u;
    if (isPresent(slot.x)) {
        Particle p = parentAt(slot.x);
        // The head of a particle that died before this step stays where it is, even if the instance moves on.
        bool isMoving = p.firstAgeInStep <= p.lifetime || index >= item.survivors;
        if (slot.y == 0u && isMoving) return uvec4(pointOfRibbon(p.position, p.age - ageLived(p)), p.age);
        if (slot.y == 1u) return uvec4(p.key, p.tint, p.lifetime, floatBitsToUint(length(p.velocity)));

        uint interval = settings.ribbon.link.period;
        uint latest = ageLived(p) / interval;
        uint back = slot.y - 2u;
        added = p.firstAgeInStep == 0u ? foreverTicks : latest - min(p.firstAgeInStep - 1u, p.lifetime) / interval;
        spare = back == 0u ? floatBitsToUint(p.lifeAtCut) : p.ageAtCut;
        if (slot.y == 0u) spare = p.age;
        uint passedAt = (latest - min(back, latest)) * interval;
        if (back < added) return uvec4(pointOfRibbon(pathAt(p, passedAt).position, p.age - passedAt), spare);
    }
    if (index >= item.survivors) return uvec4(0u);
    uvec4 texel = fetchRecord(item.source + index - added);
    if (slot.y != 1u) {
        vec3 position = uintBitsToFloat(uvec3(texel)) + item.anchorShift;
        if (!isPresent(slot.x)) spare = slot.y == 0u ? agedBy(texel.w, item.stepTicks) : texel.w;
        return uvec4(floatBitsToUint(position), spare);
    }
    // A particle goes without dying when its emitter's capacity is lowered. Its ribbon ends at its last age.
    if (item.stepTicks > 0u) texel.z = min(texel.z, fetchRecord(item.source + index - 1u).w);
    return texel;
}
