// What a ribbon's first slots say of its particle.

Particle loadHead(DrawItem item, uint firstSlot) {
    uvec4 place = fetchRecord(firstSlot);
    uvec4 traits = fetchRecord(firstSlot + 1u);
    Particle head = deadParticle();
    head.position = uintBitsToFloat(place.xyz);
    head.age = place.w;
    head.key = traits.x;
    head.tint = traits.y;
    head.lifetime = traits.z;
    head.velocity.x = uintBitsToFloat(traits.w);  // A colour depends only on the speed, and not on the direction.
    head.lifeAtCut = uintBitsToFloat(fetchRecord(firstSlot + 2u).w);
    head.ageAtCut = fetchRecord(firstSlot + 3u).w;
    return withBirthTime(head, item.emitterTime, 0.0);
}

// The result runs from 0 at the present to 1 at the ribbon's duration ago.
float fractionAlong(Particle head, uint point) {
    uint interval = settings.ribbon.link.period;
    uint lived = min(head.age, head.lifetime);
    uint latest = lived / interval;
    uint passedAt = point == 0u ? lived : (latest - min(point - 1u, latest)) * interval;
    return float(head.age - passedAt) / (float(interval) * float(lastPoint() - 1u));
}

// The direction of a strip at a point, in the records' space.
vec3 tangentAt(uint firstSlot, uint point) {
    // The head may sit on the newest point, so its direction leans by this much on the piece behind that point.
    const float headLean = 0.1;
    vec3 behind = positionOf(firstSlot, point + 1u);
    vec3 tangent = positionOf(firstSlot, max(point, 1u) - 1u) - behind;
    return point == 0u ? tangent + headLean * (behind - positionOf(firstSlot, 2u)) : tangent;
}
