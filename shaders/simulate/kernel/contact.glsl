// What a surface does to a particle that touches it: it bounces, rests, slides, sticks or dies.
//
// An orbit is a flow that carries the particle, and no part of its own velocity. A surface blocks the flow, and
// friction loosens the flow's grip, but neither turns it into speed of the particle's own.

// A particle that would be back on the surface within this many seconds rests on it instead of bouncing.
const float shortestBounce = 0.008f;
// Relative speeds below this many units a second count as rest.
const float restingSpeed = 1e-4f;
// A speed along a normal is only rounding if it is below this fraction of the whole speed.
const float relativeRestingSpeed = 1e-5f;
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
    vec3 orbitVelocity;     // This is what the surfaces let through of the orbit's flow,
    vec3 blockedFlow;       // and this is what they add to the flow to that end.
    float orbitFriction;    // Friction takes this fraction of the orbit's grip each second.
    float safeTime;         // It can go on for this many seconds without passing through anything.
    bool isHeld;            // It has stuck or died.
    bool slides;            // It keeps to the surface that was resolved last.
    float slidingSpeed;     // This is its speed over the last surface that it rests on.
    vec3 freeAcceleration;  // This is the acceleration before any surface bore a part of it.
    vec3 support;           // This is the normal of the first surface that it rests on, or zero.
    vec3 secondSupport;     // This is the part of the second such normal that is perpendicular to the first.
};

Sweep withoutSupports(Sweep sweep) {
    sweep.forcing.acceleration = sweep.freeAcceleration;
    sweep.support = sweep.secondSupport = vec3(0.0f);
    sweep.orbitFriction = 0.0f;
    sweep.slidingSpeed = endless;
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

// The velocity relative to the surface, without the orbit's flow.
vec3 ownVelocity(Sweep sweep, Obstacle obstacle) {
    return sweep.particle.velocity - obstacle.surfaceVelocity;
}

vec3 relativeVelocity(Sweep sweep, Obstacle obstacle) {
    return ownVelocity(sweep, obstacle) + sweep.orbitVelocity;
}

// The speed at which the flow leads away from the surface. It is negative where the flow leads into it.
float outflow(Sweep sweep, Obstacle obstacle) {
    return dot(sweep.orbitVelocity, obstacle.contact.normal);
}

// The own velocity without the part that cancels an outflow. A surface that bears the particle keeps this tangent.
vec3 slidingVelocity(Sweep sweep, Obstacle obstacle) {
    if (!hasOrbit) return ownVelocity(sweep, obstacle);
    return ownVelocity(sweep, obstacle) + max(outflow(sweep, obstacle), 0.0f) * obstacle.contact.normal;
}

// Whether the particle's own velocity leads away from the surface, against a flow that leads into it.
bool headsUpstream(Sweep sweep, Obstacle obstacle) {
    return hasOrbit && outflow(sweep, obstacle) < 0.0f &&
           dot(ownVelocity(sweep, obstacle), obstacle.contact.normal) > restingSpeed;
}

// `arrival` and `departure` are the total velocities before the impact and after it.
Particle countImpact(Particle p, vec3 arrival, vec3 departure, vec3 normal, uint age) {
    if (!countsImpacts || (p.impactCount > 0u && age - p.impactAge < ticksBetweenImpacts)) return p;
    p.impactPosition = p.position;
    p.impactAge = age;
    p.impactVelocity = departure;
    if (keepsArrival) {
        p.arrivalVelocity = arrival;
        p.impactNormal = packNormal(normal);
    }
    p.impactCount += 1u;
    return p;
}

Particle loosenOrbit(Particle p, float fraction) {
    if (hasOrbit) p.orbitLoss = fraction < 1.0f ? mix(p.orbitLoss, 1.0f, fraction) : 1.0f;
    return p;
}

// Takes whatever speed is left along the normal out of the flow.
Sweep blockFlow(Sweep sweep, Obstacle obstacle) {
    if (!hasOrbit) return sweep;
    vec3 normal = obstacle.contact.normal;
    vec3 blocked = -pushAlong(sweep, normal) * dot(relativeVelocity(sweep, obstacle), normal);
    sweep.orbitVelocity += blocked;
    sweep.blockedFlow += blocked;
    return sweep;
}

// The speed that friction works against. It slows the particle's own sliding and the flow's in the same proportion.
float rubbingSpeed(Sweep sweep, Obstacle obstacle) {
    vec3 normal = obstacle.contact.normal;
    return length(across(ownVelocity(sweep, obstacle), normal)) + length(across(sweep.orbitVelocity, normal));
}

// Takes a fraction of the motion along a surface.
Sweep brake(Sweep sweep, Obstacle obstacle, float fraction) {
    sweep.particle.velocity -= fraction * across(ownVelocity(sweep, obstacle), obstacle.contact.normal);
    sweep.particle = loosenOrbit(sweep.particle, fraction);
    sweep.orbitVelocity *= 1.0f - fraction;
    sweep.blockedFlow *= 1.0f - fraction;
    return sweep;
}

// Takes away what presses the particle into the surface, and adds the friction of that pressure. A slide cuts the safe
// time to when it stops, so that friction never pushes the particle back.
Sweep restOn(Sweep sweep, Obstacle obstacle, float friction, float pressure) {
    vec3 normal = obstacle.contact.normal;
    vec3 way = pushAlong(sweep, normal);
    sweep.particle.velocity -= way * dot(slidingVelocity(sweep, obstacle), normal);
    sweep = blockFlow(sweep, obstacle);
    sweep.forcing.acceleration += pressure * way;
    if (sweep.support == vec3(0.0f)) {
        sweep.support = normal;
    } else if (sweep.secondSupport == vec3(0.0f) && abs(dot(way, sweep.support)) < greatestSupportOverlap) {
        sweep.secondSupport = normalize(way);
    }

    float rubbing = sweep.slidingSpeed = rubbingSpeed(sweep, obstacle);
    vec3 push = across(netAcceleration(sweep), normal);
    if (rubbing > restingSpeed || friction == 0.0f) {
        vec3 along = across(ownVelocity(sweep, obstacle), normal) / max(rubbing, tinyLength);
        float braking = friction * pressure - dot(push, along);
        sweep.forcing.acceleration -= friction * pressure * along;
        sweep.orbitFriction += friction * pressure / max(rubbing, tinyLength);
        if (friction > 0.0f && braking > 0.0f) sweep.safeTime = min(sweep.safeTime, rubbing / braking);
    } else {
        sweep = brake(sweep, obstacle, 1.0f);
        sweep.forcing.acceleration -= clampLength(push, friction * pressure);
    }
    return sweep;
}

// `arrives` says that the particle was in flight until now. Otherwise a flow that presses it on makes no impact.
Sweep resolveContact(Sweep sweep, Obstacle obstacle, ModuleHeader surface, uint age, bool arrives) {
    vec3 normal = obstacle.contact.normal;
    vec3 relative = relativeVelocity(sweep, obstacle);
    vec3 arrival = relative + obstacle.surfaceVelocity;
    float approach = -dot(relative, normal);
    float ownApproach = max(min(approach, -dot(ownVelocity(sweep, obstacle), normal)), 0.0f);
    float settlingSpeed = max(-0.5f * shortestBounce * dot(netAcceleration(sweep), normal),
                              max(restingSpeed, relativeRestingSpeed * length(relative)));
    bool isImpact = (arrives ? approach : ownApproach) > settlingSpeed;

    if (surface.response == responseDie) {
        if (approach < 0.0f && obstacle.contact.distance >= 0.0f) return sweep;
        sweep.particle = countImpact(sweep.particle, arrival, arrival, normal, age);
        sweep.particle.lifetime = min(sweep.particle.lifetime, age);
        sweep.isHeld = true;
        return sweep;
    }
    sweep.particle.position -= normal * min(obstacle.contact.distance, 0.0f);
    if (surface.response == responseStick) {
        if (approach < -restingSpeed && obstacle.surfaceVelocity == vec3(0.0f)) return sweep;
        if (isImpact) sweep.particle = countImpact(sweep.particle, arrival, arrival, normal, age);
        sweep.particle = loosenOrbit(sweep.particle, 1.0f);
        sweep.particle.velocity = obstacle.surfaceVelocity;
        sweep.isHeld = true;
        return sweep;
    }
    if (approach > 0.0f) {
        float impulse = (1.0f + (ownApproach > settlingSpeed ? surface.bounce : 0.0f)) * ownApproach;
        // A blow that jolts the particle off its supports is taken alone. The next round sees where that leads.
        float jolt = impulse * length(normal - acrossSupports(sweep, normal));
        if (jolt > 0.5f * shortestBounce * length(sweep.freeAcceleration)) sweep = withoutSupports(sweep);
        float rubbed = surface.friction * (impulse + (isImpact ? approach - ownApproach : 0.0f));
        sweep = brake(sweep, obstacle, min(rubbed / max(rubbingSpeed(sweep, obstacle), tinyLength), 1.0f));
        sweep.particle.velocity += impulse * pushAlong(sweep, normal);
        if (dot(relativeVelocity(sweep, obstacle), normal) < 0.0f) sweep = blockFlow(sweep, obstacle);
        vec3 departure = sweep.particle.velocity + sweep.orbitVelocity;
        if (isImpact) sweep.particle = countImpact(sweep.particle, arrival, departure, normal, age);
    }
    sweep.slides = dot(relativeVelocity(sweep, obstacle), normal) < settlingSpeed;
    if (!sweep.slides || dot(netAcceleration(sweep), normal) >= 0.0f) return sweep;
    if (headsUpstream(sweep, obstacle)) {
        // The surface bears nothing until the forces have used that velocity up.
        float timeToRest = -dot(ownVelocity(sweep, obstacle), normal) / dot(netAcceleration(sweep), normal);
        sweep.safeTime = min(sweep.safeTime, max(timeToRest, 0.5f * shortestBounce));
        return sweep;
    }
    // A support cannot hold back a particle that this surface alone would lead away from it.
    bool isLedAway = dot(across(netAcceleration(withoutSupports(sweep)), normal), sweep.support) > 0.0f;
    if (isLedAway && sweep.secondSupport == vec3(0.0f)) sweep = withoutSupports(sweep);
    return restOn(sweep, obstacle, surface.friction, max(-dot(netAcceleration(sweep), normal), 0.0f));
}
