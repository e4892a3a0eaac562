// What a surface does to a particle that touches it: it bounces, rests, slides, sticks or dies.

// A particle that would be back on the surface within this many seconds rests on it instead of bouncing.
const float shortestBounce = 0.008f;
// Relative speeds below this many units a second count as rest.
const float restingSpeed = 1e-4f;
// Impacts within 0.035 s count as one. That is longer than any step, so a record need hold only the last.
const uint ticksBetweenImpacts = 2294u;
// Two surfaces make a crease only if the squared sine of the angle between them is above this, which is 6 degrees.
const float leastCrease = 0.01f;
// A push is a second support only if the cosine of its angle to the first is below this.
const float greatestSupportOverlap = 0.5f;

// A collider as seen from a particle, in simulation space.
struct Obstacle {
    Contact contact;
    vec3 surfaceVelocity;
    bool isTouching;
};

// A particle on its way through a step among colliders.
struct Sweep {
    Particle particle;
    Forcing forcing;
    vec3 orbitVelocity;
    float safeTime;         // It can go on for this many seconds without passing through anything.
    bool isHeld;            // It has stuck or died.
    vec3 freeAcceleration;  // This is the acceleration before any surface bore a part of it.
    vec3 support;           // This is the normal of the first surface that it rests on, or zero.
    vec3 secondSupport;     // This is the part of the second such normal that is perpendicular to the first.
};

Sweep withoutSupports(Sweep sweep) {
    sweep.forcing.acceleration = sweep.freeAcceleration;
    sweep.support = sweep.secondSupport = vec3(0.0f);
    return sweep;
}

vec3 acrossSupports(Sweep sweep, vec3 v) {
    return across(across(v, sweep.support), sweep.secondSupport);
}

// The push that gives one unit along a normal and nothing along the supports, which would answer with their own.
vec3 pushAlong(Sweep sweep, vec3 normal) {
    vec3 clear = acrossSupports(sweep, normal);
    return dot(clear, clear) > leastCrease ? clear / dot(clear, clear) : normal;
}

vec3 netAcceleration(Sweep sweep) {
    return sweep.forcing.acceleration - sweep.forcing.drag * sweep.particle.velocity;
}

vec3 relativeVelocity(Sweep sweep, Obstacle obstacle) {
    return sweep.particle.velocity + sweep.orbitVelocity - obstacle.surfaceVelocity;
}

Particle countImpact(Particle p, vec3 totalVelocity, uint age) {
    if (!countsImpacts || (p.impactCount > 0u && age - p.impactAge < ticksBetweenImpacts)) return p;
    p.impactPosition = p.position;
    p.impactAge = age;
    p.impactVelocity = totalVelocity;
    p.impactCount += 1u;
    return p;
}

// Takes away what presses the particle into the surface, and adds the friction of that pressure. A slide cuts the safe
// time to when it stops, so that friction never pushes the particle back.
Sweep restOn(Sweep sweep, Obstacle obstacle, float friction, float pressure) {
    vec3 normal = obstacle.contact.normal;
    vec3 way = pushAlong(sweep, normal);
    sweep.particle.velocity -= way * dot(relativeVelocity(sweep, obstacle), normal);
    sweep.forcing.acceleration += pressure * way;
    if (sweep.support == vec3(0.0f)) {
        sweep.support = normal;
    } else if (sweep.secondSupport == vec3(0.0f) && abs(dot(way, sweep.support)) < greatestSupportOverlap) {
        sweep.secondSupport = normalize(way);
    }

    vec3 slip = across(relativeVelocity(sweep, obstacle), normal);
    vec3 push = across(netAcceleration(sweep), normal);
    if (length(slip) > restingSpeed || friction == 0.0f) {
        vec3 along = normalizeOr(slip, vec3(0.0f));
        float braking = friction * pressure - dot(push, along);
        sweep.forcing.acceleration -= friction * pressure * along;
        if (friction > 0.0f && braking > 0.0f) sweep.safeTime = min(sweep.safeTime, length(slip) / braking);
    } else {
        sweep.particle.velocity -= slip;
        sweep.forcing.acceleration -= clampLength(push, friction * pressure);
    }
    return sweep;
}

Sweep resolveContact(Sweep sweep, Obstacle obstacle, ModuleHeader surface, uint age) {
    vec3 normal = obstacle.contact.normal;
    vec3 relative = relativeVelocity(sweep, obstacle);
    float approach = -dot(relative, normal);
    float settlingSpeed = max(-0.5f * shortestBounce * dot(netAcceleration(sweep), normal), restingSpeed);
    bool isImpact = approach > settlingSpeed;

    if (surface.response == responseDie) {
        if (approach < 0.0f && obstacle.contact.distance >= 0.0f) return sweep;
        sweep.particle = countImpact(sweep.particle, relative + obstacle.surfaceVelocity, age);
        sweep.particle.lifetime = min(sweep.particle.lifetime, age);
        sweep.isHeld = true;
        return sweep;
    }
    sweep.particle.position -= normal * min(obstacle.contact.distance, 0.0f);
    if (surface.response == responseStick) {
        if (approach < -restingSpeed && obstacle.surfaceVelocity == vec3(0.0f)) return sweep;
        if (isImpact) sweep.particle = countImpact(sweep.particle, relative + obstacle.surfaceVelocity, age);
        sweep.particle.velocity = obstacle.surfaceVelocity - sweep.orbitVelocity;
        sweep.isHeld = true;
        return sweep;
    }
    if (approach > 0.0f) {
        float impulse = (1.0f + (isImpact ? surface.bounce : 0.0f)) * approach;
        // A blow that jolts the particle off its supports is taken alone. The next round sees where that leads.
        float jolt = impulse * length(normal - acrossSupports(sweep, normal));
        if (jolt > 0.5f * shortestBounce * length(sweep.freeAcceleration)) sweep = withoutSupports(sweep);
        sweep.particle.velocity +=
            impulse * pushAlong(sweep, normal) - clampLength(across(relative, normal), surface.friction * impulse);
        if (isImpact) sweep.particle = countImpact(sweep.particle, sweep.particle.velocity + sweep.orbitVelocity, age);
    }
    bool isLeaving = dot(relativeVelocity(sweep, obstacle), normal) >= settlingSpeed;
    if (isLeaving || dot(netAcceleration(sweep), normal) >= 0.0f) return sweep;
    // A support cannot hold back a particle that this surface alone would lead away from it.
    bool isLedAway = dot(across(netAcceleration(withoutSupports(sweep)), normal), sweep.support) > 0.0f;
    if (isLedAway && sweep.secondSupport == vec3(0.0f)) sweep = withoutSupports(sweep);
    return restOn(sweep, obstacle, surface.friction, max(-dot(netAcceleration(sweep), normal), 0.0f));
}
