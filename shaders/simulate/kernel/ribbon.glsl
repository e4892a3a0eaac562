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
        if (slot.y == 0u) return uvec4(floatBitsToUint(p.position), p.age);
        if (slot.y == 1u) return uvec4(p.key, p.tint, p.lifetime, floatBitsToUint(length(p.velocity)));

        uint interval = settings.ribbon.link.period;
        uint latest = ageLived(p) / interval;
        uint back = slot.y - 2u;
        added = p.firstAgeInStep == 0u ? foreverTicks : latest - min(p.firstAgeInStep - 1u, p.lifetime) / interval;
        spare = back == 0u ? floatBitsToUint(p.lifeAtCut) : p.ageAtCut;
        if (back < added)
            return uvec4(floatBitsToUint(pathAt(p, (latest - min(back, latest)) * interval).position), spare);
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
