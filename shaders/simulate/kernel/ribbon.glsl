// A ribbon's slots are single texels. The first two are its head, which holds (position, age) and (key, tint, lifetime,
// speed) of its particle. The rest are the places that the particle passed at multiples of an interval, newest first,
// so a step shifts them along by as many as it adds. They need no particle to be drawn, and run out after it has gone.
// The spare words of the first two places hold the head's lifeAtCut and ageAtCut.

// A record is `recordTexels` consecutive slots, which share one reading of their particle.
struct RibbonRecord {
    uvec4 slots[mostRibbonTexels];
};

// Takes a place on a particle's path into its ribbon's space, as of this many ticks before the end of the step.
uvec3 pointOfRibbon(vec3 position, uint ticksLeft) {
    if (item.trailsInWorld == 0u) return floatBitsToUint(position);
    mat4x3 worldFromLocal =
        blendTransforms(frame.transformAfter, frame.transformBefore, fractionOfStepLeft(secondsOf(ticksLeft)));
    return floatBitsToUint(worldFromLocal * vec4(position, 1.0f));
}

// Counts the places that lie before a slot.
uint placesBefore(uint slot) {
    return max(slot, 2u) - 2u;
}

// The record as the last step left it, but with room for this many new places.
RibbonRecord shiftedRecord(uint index, uint firstSlot, uint added) {
    RibbonRecord record;
    for (int i = 0; i < recordTexels; ++i) {
        uint slot = firstSlot + uint(i);
        uint source = item.source + index * uint(recordTexels) + uint(i) - min(added, placesBefore(slot));
        uvec4 texel = index < item.survivors ? fetchRecord(source) : uvec4(0u);
        uvec3 shifted = floatBitsToUint(uintBitsToFloat(uvec3(texel)) + item.anchorShift);
        record.slots[i] = slot == 1u ? texel : uvec4(shifted, texel.w);
    }
    return record;
}

// The newest of the places was passed at `latest` intervals.
RibbonRecord withNewPlaces(RibbonRecord record, uint firstSlot, uint added, uint latest, Particle p) {
    uint end = min(added, placesBefore(firstSlot + uint(recordTexels)));
    for (uint place = placesBefore(firstSlot); place < end; ++place) {
        uint passedAt = (latest - min(place, latest)) * settings.ribbon.interval;
        uvec4 point = uvec4(pointOfRibbon(pathAt(p, passedAt).position, p.age - passedAt), 0u);
        for (int i = 0; i < recordTexels; ++i) {
            if (firstSlot + uint(i) == place + 2u) record.slots[i] = point;
        }
    }
    return record;
}

RibbonRecord withHeadAt(RibbonRecord record, Particle p, bool isNew) {
    // The head of a particle that died before this step stays where it is, even if the instance moves on.
    if (isNew || p.firstAgeInStep <= p.lifetime)
        record.slots[0] = uvec4(pointOfRibbon(p.position, p.age - ageLived(p)), 0u);
    record.slots[0].w = p.age;
    record.slots[1] = uvec4(p.key, p.tint, p.lifetime, floatBitsToUint(length(p.velocity)));
    record.slots[2].w = floatBitsToUint(p.lifeAtCut);
    record.slots[3].w = p.ageAtCut;
    return record;
}

// A particle goes without dying when its emitter's capacity is lowered. Its ribbon ends at its last age.
RibbonRecord withOrphanedHead(RibbonRecord record) {
    if (item.stepTicks > 0u) record.slots[1].z = min(record.slots[1].z, record.slots[0].w);
    record.slots[0].w = agedBy(record.slots[0].w, item.stepTicks);
    return record;
}

RibbonRecord stepRibbon(uint index) {
    uvec2 owner = slotOf(index);
    uint firstSlot = owner.y * uint(recordTexels);
    bool hasParticle = index < item.count && isPresent(owner.x);
    Particle p = deadParticle();
    uint latest = 0u;
    uint added = 0u;
    if (hasParticle) {
        p = parentAt(owner.x);
        uint interval = settings.ribbon.interval;
        uint passedBefore = min(p.firstAgeInStep - 1u, p.lifetime) / interval;
        latest = ageLived(p) / interval;
        added = p.firstAgeInStep == 0u ? foreverTicks : latest - passedBefore;
    }
    RibbonRecord record = withNewPlaces(shiftedRecord(index, firstSlot, added), firstSlot, added, latest, p);
    if (firstSlot == 0u && hasParticle) record = withHeadAt(record, p, index >= item.survivors);
    if (firstSlot == 0u && !hasParticle && index < item.survivors) record = withOrphanedHead(record);
    return record;
}
