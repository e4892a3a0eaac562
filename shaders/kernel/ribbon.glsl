// A ribbon's slots are single texels. The first two are its head: (position, age) and (key, tint, lifetime, speed) of
// its particle. The rest are the places that the particle passed at multiples of an interval, newest first, so a step
// shifts them along by as many as it adds. They need no particle to be drawn, and run out after it has gone.
uvec4 stepRibbon(uint index) {
    if (index >= span.count) return uvec4(0u);
    uvec2 slot = slotOf(index);
    uint shift = 0u;
    if (isPresent(slot.x)) {
        Parent parent = loadParent(slot.x);
        Particle p = parent.particle;
        if (slot.y == 0u) return uvec4(floatBitsToUint(p.position), p.age);
        if (slot.y == 1u) return uvec4(p.key, p.tint, p.lifetime, floatBitsToUint(length(p.velocity)));

        uint interval = settings.birth.lineage.period;
        uint latest = ageLived(parent) / interval;
        uint back = slot.y - 2u;
        shift = parent.freshFrom == 0u ? foreverTicks : latest - min(parent.freshFrom - 1u, p.lifetime) / interval;
        if (back < shift)
            return uvec4(floatBitsToUint(parentAt(parent, (latest - min(back, latest)) * interval).position), 0u);
    }
    if (index >= span.survivors) return uvec4(0u);
    uvec4 texel = fetchRecord(span.source + index - shift);
    if (slot.y == 0u) {
        texel.w += min(span.stepTicks, foreverTicks - 1u - texel.w);
    } else if (slot.y == 1u) {
        // A particle that a capacity has displaced died there.
        texel.z = min(texel.z, fetchRecord(span.source + index - 1u).w);
    }
    return texel;
}
