// What the files in forces/ and colliders/ work with, all in the element's own space. A force defines a struct and
// `vec3 accelerationOf(Struct, Probe)`; a collider, a struct and `Contact contactOf(Struct, Probe)`.

struct Probe {
    vec3 position;
    vec3 velocity;
    vec3 emitter;  // where it is now
    float draw;    // uniform in [0, 1), and fixed for this particle and this force
    uint ticks;    // the instance's time; it wraps
    uint data;     // where the element's grid is in the table
    int wall;      // of a collider that keeps particles in, 0 to 2, for a shape with corners; otherwise -1
};

// The nearest surface.
struct Contact {
    float distance;  // negative inside
    vec3 normal;
    float detail;  // the length over which it is as good as flat
    bool convex;   // so that its tangent plane is never reached later than it is
};

Contact convexContact(float distance, vec3 normal, float detail) {
    Contact contact;
    contact.distance = distance;
    contact.normal = normal;
    contact.detail = detail;
    contact.convex = true;
    return contact;
}

Contact roughContact(float distance, vec3 normal, float detail) {
    Contact contact = convexContact(distance, normal, detail);
    contact.convex = false;
    return contact;
}

// For all within a radius of a point.
Contact ballContact(vec3 away, float radius) {
    return convexContact(length(away) - radius, normalizeOr(away, vec3(0.0f, 1.0f, 0.0f)), 0.05f * radius);
}

Probe probeOf(Particle p, mat4x3 ownFromHere, float ago) {
    Probe probe;
    probe.position = ownFromHere * vec4(p.position, 1.0f);
    probe.velocity = mat3(ownFromHere) * p.velocity;
    probe.emitter = ownFromHere * vec4(hereFromLocalAt(ago) * vec4(emitterPosition(ago), 1.0f) + shiftAt(ago), 1.0f);
    probe.draw = 0.0f;
    probe.ticks = span.nowTicks - ticksOf(ago);
    probe.data = 0u;
    probe.wall = -1;
    return probe;
}
