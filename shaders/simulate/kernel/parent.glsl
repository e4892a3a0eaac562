// What a child or a ribbon sees of its parent. Parents are stepped first, and a parent's record holds both ends of the
// path that it went in this step, so its offspring need nothing else to be born at the exact time and place.

struct PathPoint {
    vec3 position;
    vec3 totalVelocity;  // Unlike a particle's own velocity, this includes what the orbit adds.
    vec3 color;
};

PathPoint pathPointOf(vec3 position, vec3 totalVelocity, uint packedColor) {
    PathPoint point;
    point.position = position;
    point.totalVelocity = totalVelocity;
    point.color = unpackColor(packedColor);
    return point;
}

// Gives the parent that a record belongs to, and which of that parent's slots the record is.
uvec2 slotOf(uint index) {
    uint parent = (item.firstSlot + index) / item.slots;
    return uvec2(parent, item.firstSlot + index - parent * item.slots);
}

bool isPresent(uint parent) {
    return parent >= item.parentsBegin && parent < item.parentsEnd;
}

Particle parentAt(uint parent) {
    return loadParent(item.parentSource + parent * uint(parentTexels));
}

uint ageLived(Particle parent) {
    return min(parent.age, parent.lifetime);
}

// The parent at an age within this step, on the cubic that has the position and the total velocity of both ends. An
// impact within the step is a corner, with a parabola on each side.
PathPoint pathAt(Particle parent, uint age) {
    const float relativeRounding = 5e-7f;
    uint startAge = max(parent.firstAgeInStep, 1u) - 1u;
    uint endAge = max(ageLived(parent), startAge + 1u);
    PathPoint at;
    at.color = mix(unpackColor(parent.startColor), unpackColor(parent.endColor),
                   float(age - startAge) / float(endAge - startAge));

    bool hasCorner = parent.impactCount > 0u && parent.impactAge > startAge && parent.impactAge < endAge;
    bool endsAtCorner = hasCorner && age < parent.impactAge;
    bool startsAtCorner = hasCorner && !endsAtCorner;
    if (endsAtCorner) endAge = parent.impactAge;
    if (startsAtCorner) startAge = parent.impactAge;
    vec3 start = startsAtCorner ? parent.impactPosition : parent.startPosition;
    float time = secondsOf(endAge - startAge);
    vec3 mean = ((endsAtCorner ? parent.impactPosition : parent.position) - start) / time;
    vec3 early = startsAtCorner ? mean - parent.endVelocity : parent.startVelocity - mean;
    vec3 late = endsAtCorner ? -early : parent.endVelocity - mean;

    float s = secondsOf(age - startAge) / time;
    at.position = start + time * s * (mean + (1.0f - s) * ((1.0f - s) * early - s * late));
    at.totalVelocity =
        mix(startsAtCorner ? mean + early : parent.startVelocity, endsAtCorner ? mean + late : parent.endVelocity, s);
    // A bend that the rounding of the two positions could account for is only noise.
    vec3 bend = early + late;
    if (time * length(bend) > relativeRounding * length(parent.position))
        at.totalVelocity -= 3.0f * s * (1.0f - s) * bend;
    return at;
}

// The parent at the age at which it has a child. A dead parent rests where it died.
PathPoint birthplaceOn(Particle parent, uint age) {
    if (trigger == triggerDeath) return pathPointOf(parent.position, parent.endVelocity, parent.endColor);
    if (trigger == triggerCollision) return pathPointOf(parent.impactPosition, parent.impactVelocity, parent.endColor);
    return pathAt(parent, age);
}

// The parent's age at which it has its nth child along its life, rounded to a tick. It is counted as the record's own
// age is, without the parent's epochs, and modulo 2^32.
uint ageAtChild(Particle parent, uint n) {
    SubEmitterLink link = settings.birth.link;
    uint ticks = n * link.period + multiplyHigh(n, link.periodFraction) + ((n * link.periodFraction) >> 31u);
    return ticks - epochsOf(parent) * ticksPerEpoch;
}

// Counts the children that a parent has had along its life. Floats find the nearest child only roughly, so they then
// correct that by its exact age, and the last comparison is between integers.
uint childrenSoFar(Particle parent) {
    const float wordRange = 4294967296.0f;
    SubEmitterLink link = settings.birth.link;
    float period = float(link.period) + float(link.periodFraction) / wordRange;
    uint age = ageLived(parent);
    uint nearest = uint((float(age) + float(epochsOf(parent)) * float(ticksPerEpoch)) / period + 0.5f);
    float roundedOff = float(nearest * link.periodFraction + 0x80000000u) / wordRange;
    float late = float(int(age - ageAtChild(parent, nearest))) + 1.0f - roundedOff;
    nearest += uint(int(floor(late / period + 0.5f)));
    return int(age - ageAtChild(parent, nearest)) < 0 ? nearest - 1u : nearest;
}

// The latest child that has had this slot, counting from 1. It is 0 if there has been none.
uint latestChild(Particle parent, uint slot) {
    SubEmitterLink link = settings.birth.link;
    if (trigger == triggerCollision)
        return link.children > 0u && slot / link.children + 1u == parent.impactCount ? slot + 1u : 0u;
    if (trigger != triggerLife) return slot < link.children ? slot + 1u : 0u;
    uint born = childrenSoFar(parent);
    return link.children != 0u && born > slot ? born - (born - 1u - slot) % item.slots : 0u;
}
