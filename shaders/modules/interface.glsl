// What modules work with. A module is one file in shapes/, forces/ or colliders/, named after its tag in the effect
// file. It declares a struct with the keys that it wants, a function for its behaviour and a function for its bound:
//
//     a shape     ShapeSample sampleOf(Struct, ShapeProbe)    float supportOf(Struct, vec3 d, vec2 stageSize)
//     a force     vec3 accelerationOf(Struct, Probe)          float greatestAcceleration(Struct)
//     a collider  Contact contactOf(Struct, Probe)            Box landingOf(Struct, Box places, float side)
//
// A collider's landing holds every point of its surface onto which it may push a particle that is within `places`.
//
// A module may add any of these, which only the CPU calls:
//
//     float smoothLengthOf(Force)    The force changes by about its own size over this length. It sets the substeps.
//     float clockRateOf(Force)       The probe's clock gains this much a second.
//     vec4 poseOf(Collider)          Its place and its radius. A parameter that changes them moves it through space.

// One birth, as a shape sees it.
struct ShapeProbe {
    uint key;
    uint ordinal;  // It goes up by one from each birth to the next.
    vec3 random;   // Each component is uniform in [0, 1).
    vec2 stageSize;
    float place;  // With Birth::places, this birth takes this one of so many. Otherwise both are 0.
    float places;
};

// Makes a probe take one of some evenly spaced places. Its first two numbers then lie on a Fibonacci lattice, which
// covers any surface evenly.
ShapeProbe atPlace(ShapeProbe probe, uint place, uint places) {
    probe.place = float(place);
    probe.places = float(places);
    probe.ordinal = place;
    probe.random.x = (probe.place + 0.5f) / probe.places;
    probe.random.y = float((place * 0x9e3779b9u) >> 8u) / 16777216.0f;
    return probe;
}

// How far along a line a birth is: at its place, or else at a random share. An open line has places at both ends.
float shareAlong(ShapeProbe at, float randomShare, bool isClosed) {
    return at.places > 0.0f ? at.place / max(isClosed ? at.places : at.places - 1.0f, 1.0f) : randomShare;
}

struct ShapeSample {
    vec3 offset;
    vec3 outward;          // It may have any length.
    bool outwardIsNormal;  // Then it stays at right angles to its surface under any scale.
    vec3 color;
};

// A white point whose outward direction leads away from the shape's origin.
ShapeSample sampleAt(vec3 offset) {
    ShapeSample point;
    point.offset = offset;
    point.outward = offset;
    point.outwardIsNormal = false;
    point.color = vec3(1.0f);
    return point;
}

// A particle as a force or a collider sees it, in the module's own space.
struct Probe {
    vec3 position;  // The position and the emitter are relative to the anchor, so use offsetFrom with a point.
    vec3 emitter;
    vec3 anchor;
    vec3 sceneAnchor;  // This is the same point in the host's scene, whose origin may have been shifted.
    vec3 velocity;
    float random;   // It is uniform in [0, 1), and fixed for this particle and this force.
    float seconds;  // A force holds for this long, half of it before this moment and half after.
    SplitNumber clock;
    int wall;  // A container with corners is asked about its walls 0, 1 and 2 in turn. Otherwise this is -1.
};

// The vector from a point of the module to the particle. Far from the origin the point and the anchor are both large,
// so they are subtracted first, which leaves the particle's small position its precision.
vec3 offsetFrom(vec3 point, Probe at) {
    return at.position - (point - at.anchor);
}

// The ends of a particle's path through a probe's seconds, as seen from a point.
struct Passage {
    vec3 from;
    vec3 to;
};

Passage passageOf(vec3 offset, Probe at, vec3 acceleration) {
    Passage passage;
    passage.from = offset - 0.5f * at.seconds * at.velocity;
    passage.to = offset + 0.5f * at.seconds * (at.velocity + at.seconds * acceleration);
    return passage;
}

// The direction away from the point, as a mean over the passage. Its product with the way from one end to the other is
// exactly the change of distance, so a central force that acts along it keeps the energy, even through the point
// itself. LaBudde and Greenspan, "Discrete Mechanics: A General Treatment", Journal of Computational Physics 15(2),
// 1974.
vec3 meanOutward(Passage passage) {
    return (passage.from + passage.to) / max(length(passage.from) + length(passage.to), tinyLength);
}

// The passage depends on the acceleration that is sought, so the two are worked out in turn this many times.
int iterationsFor(Probe at) {
    return at.seconds > 0.0f ? 3 : 1;
}

// The surface that is nearest to a particle.
struct Contact {
    float distance;  // It is negative inside the solid.
    vec3 normal;
    float flatness;  // The surface is as good as flat over this length.
    bool isConvex;   // Then its tangent plane is never reached later than the surface is.
};

Contact convexContact(float distance, vec3 normal, float flatness) {
    Contact contact;
    contact.distance = distance;
    contact.normal = normal;
    contact.flatness = flatness;
    contact.isConvex = true;
    return contact;
}

Contact roughContact(float distance, vec3 normal, float flatness) {
    Contact contact = convexContact(distance, normal, flatness);
    contact.isConvex = false;
    return contact;
}

// A curved or cornered solid counts as flat over this fraction of its size.
const float flatFraction = 0.05f;

// The solid is everything within a radius of a point, from which `away` leads to the particle.
Contact ballContact(vec3 away, float radius) {
    return convexContact(length(away) - radius, normalizeOr(away, vec3(0.0f, 1.0f, 0.0f)), flatFraction * radius);
}

// This is what a collider gives where it has no surface.
Contact noContact(float flatness) {
    const float outOfReach = 1e9f;
    return roughContact(outOfReach, vec3(0.0f, 1.0f, 0.0f), flatness);
}
