// What a child or a ribbon sees of its parent. Parents are stepped first, and a parent's record holds both ends of the
// way that it went in this step, so its offspring need nothing else to be born at the exact time and place.

struct Waypoint {
    vec3 position;
    vec3 pace;  // dp/dt, of which the velocity lacks the orbit's part
    vec3 color;
};

struct Parent {
    Particle particle;
    uint freshFrom;  // the ages from this to its present one passed in this step; 0 for a newborn
    Waypoint start;
    Waypoint end;  // where it is, where it died, or where it last collided
};

// Which parent a record belongs to, and which of that parent's slots it is.
uvec2 slotOf(uint index) {
    uint parent = (span.firstSlot + index) / settings.birth.lineage.slots;
    return uvec2(parent, span.firstSlot + index - parent * settings.birth.lineage.slots);
}

bool isPresent(uint parent) {
    return parent >= span.parentsBegin && parent < span.parentsEnd;
}

Waypoint waypointFrom(uvec4 place, uvec4 pace) {
    Waypoint waypoint;
    waypoint.position = uintBitsToFloat(uvec3(place));
    waypoint.pace = uintBitsToFloat(uvec3(pace));
    waypoint.color = unpackColor(pace.w);
    return waypoint;
}

// A parent has every optional texel up to the last one that its offspring read, so their places are fixed.
Parent loadParent(uint index) {
    uint first = (span.parentSource + index) * uint(parentTexels);
    uvec4 place = fetchParent(first);
    uvec4 traits = fetchParent(first + 2u);
    Parent parent;
    parent.particle = particleFrom(place, fetchParent(first + 1u), traits);
    parent.freshFrom = traits.w;
    parent.end = waypointFrom(place, fetchParent(first + 3u));
    parent.start = parent.end;
    if (trigger == triggerCollision) {
        uint texel = first + uint(parentImpactTexel);
        parent.particle.impact = impactFrom(fetchParent(texel), fetchParent(texel + 1u));
        parent.end.position = parent.particle.impact.position;
        parent.end.pace = parent.particle.impact.pace;
    } else if (trigger != triggerDeath) {
        parent.start = waypointFrom(fetchParent(first + 4u), fetchParent(first + 5u));
    }
    return parent;
}

uint ageLived(Parent parent) {
    return min(parent.particle.age, parent.particle.lifetime);
}

// The parent at an age within this step, on the cubic that has the position and pace of both ends.
Waypoint parentAt(Parent parent, uint age) {
    if (trigger == triggerDeath || trigger == triggerCollision) return parent.end;
    uint startAge = max(parent.freshFrom, 1u) - 1u;
    float time = secondsOf(max(ageLived(parent), startAge + 1u) - startAge);
    float s = secondsOf(age - startAge) / time;
    vec3 mean = (parent.end.position - parent.start.position) / time;
    vec3 early = parent.start.pace - mean;
    vec3 late = parent.end.pace - mean;

    Waypoint at;
    at.position = parent.start.position + time * s * (mean + (1.0f - s) * ((1.0f - s) * early - s * late));
    at.pace = mix(parent.start.pace, parent.end.pace, s);
    // A bend that the rounding of the two positions could account for is only noise.
    vec3 bend = early + late;
    if (time * length(bend) > 5e-7f * length(parent.end.position)) at.pace -= 3.0f * s * (1.0f - s) * bend;
    at.color = mix(parent.start.color, parent.end.color, s);
    return at;
}

// The parent's age at which it has its nth child along its life, rounded to a tick.
uint ageAtChild(uint n) {
    LineageSettings lineage = settings.birth.lineage;
    return n * lineage.period + multiplyHigh(n, lineage.periodFraction) + ((n * lineage.periodFraction) >> 31u);
}

// The latest child, from 1, that has had this slot; 0 for none yet.
uint latestChild(Parent parent, uint slot) {
    LineageSettings lineage = settings.birth.lineage;
    if (trigger == triggerCollision) {
        return lineage.children > 0u && slot / lineage.children + 1u == parent.particle.impact.number ? slot + 1u : 0u;
    }
    if (trigger != triggerLife) return slot < lineage.children ? slot + 1u : 0u;
    uint age = ageLived(parent);
    uint born = uint((float(age) + 0.5f) / (float(lineage.period) + float(lineage.periodFraction) / 4294967296.0f));
    if (ageAtChild(born) > age) born -= 1u;
    if (ageAtChild(born + 1u) <= age && ageAtChild(born + 1u) > 0u) born += 1u;
    return lineage.children != 0u && born > slot ? born - (born - 1u - slot) % lineage.slots : 0u;
}
