// A step among colliders is a series of hops. Each ends no later than the first impact, because it is aimed at the
// tangent plane of a convex solid and kept within the known clearance of any other. So no speed tunnels, and an impact
// is met at its own time at any frame rate.

const int mostHops = 96;
const int mostCarefulHops = 32;          // after these, clearance alone cuts a step
const float mostBlindHops = 32.0f;       // no finer than into this many
const float shortestBounce = 0.008f;     // seconds; a particle that would be back sooner stays down
const uint ticksBetweenImpacts = 2294u;  // 0.035 s, longer than any step, so that a record need hold only one

// A collider as seen from a particle, in the space of the records.
struct Obstacle {
    Contact contact;
    vec3 velocity;  // of its surface
    bool touching;
};

// A container may touch a particle in up to three places.
int wallsOf(int collider) {
    return colliderSettings(collider).side < 0.0f ? 3 : 1;
}

Obstacle obstacleAt(int collider, int wall, Particle p, float ago) {
    ElementSettings element = colliderSettings(collider);
    mat4x3 hereFromOwn = hereFromOwnAt(element, ago);
    mat4x3 ownFromHere = inverseTransform(hereFromOwn);
    Probe probe = probeOf(p, ownFromHere, ago);
    if (element.side < 0.0f) probe.wall = wall;
    Contact own = colliderAt(collider, probe);

    vec3 gradient = (element.side * own.normal) * mat3(ownFromHere);
    float scale = 1.0f / max(length(gradient), 1e-20f);
    Obstacle obstacle;
    obstacle.contact =
        convexContact((element.side * own.distance - element.margin) * scale, gradient * scale, own.detail * scale);
    obstacle.contact.convex = own.convex && element.side > 0.0f;
    if (own.convex && element.side < 0.0f) obstacle.contact.detail = max(own.detail * scale, obstacle.contact.distance);
    vec4 point = vec4(probe.position, 1.0f);
    obstacle.velocity = vec3(0.0f);
    if (element.isLocal != span.isLocal) {
        obstacle.velocity =
            (span.transformAfter * point - span.transformBefore * point) / secondsOf(max(span.stepTicks, 1u));
    }
    // The skin is a few times the rounding of the position.
    obstacle.touching = gradient != vec3(0.0f) && obstacle.contact.distance <= 1e-5f + 1e-6f * length(p.position);
    return obstacle;
}

// A particle on its way through the step.
struct Sweep {
    Particle particle;
    Load load;
    vec3 carried;        // what the orbit adds to its velocity
    float hop;           // seconds that it may go from here
    bool held;           // stuck or dead
    vec3 freePull;       // before any surface bore a part of it
    vec3 support;        // the normal of the first surface that it rests on, or zero
    vec3 secondSupport;  // the part of the second's that is square to that
};

Sweep unsupported(Sweep sweep) {
    sweep.load.pull = sweep.freePull;
    sweep.support = sweep.secondSupport = vec3(0.0f);
    return sweep;
}

// The push that gives one unit along a normal and nothing along the supports, which would answer with their own.
// Surfaces within a few degrees of each other make no crease.
vec3 pushAlong(Sweep sweep, vec3 normal) {
    vec3 clear = across(across(normal, sweep.support), sweep.secondSupport);
    return dot(clear, clear) > 0.01f ? clear / dot(clear, clear) : normal;
}

vec3 netPull(Sweep sweep) {
    return sweep.load.pull - sweep.load.drag * sweep.particle.velocity;
}

vec3 slipOf(Sweep sweep, Obstacle obstacle) {
    return sweep.particle.velocity + sweep.carried - obstacle.velocity;
}

Particle countImpact(Particle p, vec3 pace, uint age) {
    if (impactTexel == 0 || (p.impact.number > 0u && age - p.impact.age < ticksBetweenImpacts)) return p;
    p.impact.position = p.position;
    p.impact.age = age;
    p.impact.pace = pace;
    p.impact.number += 1u;
    return p;
}

// Takes away what presses the particle into the surface, and adds the friction of that. Sliding ends the hop when it
// stops, so that friction never pushes it back.
Sweep rest(Sweep sweep, Obstacle obstacle, float friction, float pressure) {
    vec3 normal = obstacle.contact.normal;
    vec3 way = pushAlong(sweep, normal);
    sweep.particle.velocity -= way * dot(slipOf(sweep, obstacle), normal);
    sweep.load.pull += pressure * way;
    if (sweep.support == vec3(0.0f)) {
        sweep.support = normal;
    } else if (sweep.secondSupport == vec3(0.0f) && abs(dot(way, sweep.support)) < 0.5f) {
        sweep.secondSupport = normalize(way);
    }

    vec3 slip = across(slipOf(sweep, obstacle), normal);
    vec3 push = across(netPull(sweep), normal);
    if (length(slip) > 1e-4f || friction == 0.0f) {
        vec3 along = normalizeOr(slip, vec3(0.0f));
        float braking = friction * pressure - dot(push, along);
        sweep.load.pull -= friction * pressure * along;
        if (friction > 0.0f && braking > 0.0f) sweep.hop = min(sweep.hop, length(slip) / braking);
    } else {
        sweep.particle.velocity -= slip;
        sweep.load.pull -= limited(push, friction * pressure);
    }
    return sweep;
}

Sweep touch(Sweep sweep, Obstacle obstacle, ElementSettings surface, uint age) {
    vec3 normal = obstacle.contact.normal;
    vec3 slip = slipOf(sweep, obstacle);
    float approach = -dot(slip, normal);
    float settling = max(-0.5f * shortestBounce * dot(netPull(sweep), normal), 1e-4f);
    bool struck = approach > settling;

    if (surface.response == responseDie) {
        if (approach < 0.0f && obstacle.contact.distance >= 0.0f) return sweep;
        sweep.particle = countImpact(sweep.particle, slip + obstacle.velocity, age);
        sweep.particle.lifetime = min(sweep.particle.lifetime, age);
        sweep.held = true;
        return sweep;
    }
    sweep.particle.position -= normal * min(obstacle.contact.distance, 0.0f);
    if (surface.response == responseStick) {
        if (approach < -1e-4f && obstacle.velocity == vec3(0.0f)) return sweep;
        if (struck) sweep.particle = countImpact(sweep.particle, slip + obstacle.velocity, age);
        sweep.particle.velocity = obstacle.velocity - sweep.carried;
        sweep.held = true;
        return sweep;
    }
    if (approach > 0.0f) {
        float impulse = (1.0f + (struck ? surface.bounce : 0.0f)) * approach;
        // A blow that jolts it off what it rests on is taken alone; the next round sees where that leads.
        float jolt = impulse * length(normal - across(across(normal, sweep.support), sweep.secondSupport));
        if (jolt > 0.5f * shortestBounce * length(sweep.freePull)) sweep = unsupported(sweep);
        sweep.particle.velocity +=
            impulse * pushAlong(sweep, normal) - limited(across(slip, normal), surface.friction * impulse);
        if (struck) sweep.particle = countImpact(sweep.particle, sweep.particle.velocity + sweep.carried, age);
    }
    if (dot(netPull(sweep), normal) >= 0.0f || dot(slipOf(sweep, obstacle), normal) >= settling) return sweep;
    // A support cannot hold back a particle that this surface alone would lead away from it.
    bool ledAway = dot(across(netPull(unsupported(sweep)), normal), sweep.support) > 0.0f;
    if (ledAway && sweep.secondSupport == vec3(0.0f)) sweep = unsupported(sweep);
    return rest(sweep, obstacle, surface.friction, max(-dot(netPull(sweep), normal), 0.0f));
}

// The soonest that the particle can reach the obstacle, within `left` seconds.
float timeToReach(Sweep sweep, Obstacle obstacle, float left, float blindHop) {
    vec3 slip = slipOf(sweep, obstacle);
    vec3 acceleration = netPull(sweep);
    float rate = dot(slip, obstacle.contact.normal);
    if (obstacle.touching && rate < -1e-3f - 1e-5f * length(slip)) return 0.0f;  // another surface sent it here
    float bend = dot(acceleration, obstacle.contact.normal);
    if (bend > 0.0f) bend *= exp(-sweep.load.drag * left);  // drag makes it fade

    float gap = obstacle.touching ? 0.0f : obstacle.contact.distance;
    float discriminant = rate * rate - 2.0f * bend * gap;
    float time = left;
    if (rate > 1e-4f && bend < 0.0f) time = -(rate + sqrt(discriminant)) / bend;
    if (rate <= 1e-4f && gap > 0.0f && discriminant > rate * max(rate, 0.0f))
        time = 2.0f * gap / (sqrt(discriminant) - rate);
    if (obstacle.contact.convex) return time;
    return min(time, max(obstacle.contact.detail / max(length(slip) + length(acceleration) * left, 1e-20f), blindHop));
}

Particle glideAmongColliders(Particle p, Load load, uint ticks, float time, float ago) {
    float age = secondsOf(p.age);
    float gone = 0.0f;
    // The last round only settles the particle where the last hop left it.
    for (int hops = 1; hops <= mostHops; ++hops) {
        Sweep sweep;
        sweep.particle = p;
        sweep.load = load;
        sweep.carried = vec3(0.0f);
        if (hasOrbit) sweep.carried = orbitPace(p, pivotAt(ago - gone));
        sweep.hop = time - gone;
        sweep.held = false;
        sweep.freePull = load.pull;
        sweep = unsupported(sweep);

        uint now = p.age + min(max(ticksOf(gone), 1u), ticks);
        for (int i = 0; i < colliderCount; ++i) {
            for (int wall = 0; wall < wallsOf(i); ++wall) {
                Obstacle obstacle = obstacleAt(i, wall, sweep.particle, ago - gone);
                if (obstacle.touching && !sweep.held) sweep = touch(sweep, obstacle, colliderSettings(i), now);
            }
        }
        p = sweep.particle;
        if (sweep.held && p.lifetime > now) p.position += (p.velocity + sweep.carried) * (time - gone);
        if (sweep.held || gone >= time || hops == mostHops) break;

        float blindHop = hops > mostCarefulHops ? time / mostBlindHops : 0.0f;
        for (int i = 0; i < colliderCount; ++i) {
            for (int wall = 0; wall < wallsOf(i); ++wall) {
                sweep.hop =
                    min(sweep.hop, timeToReach(sweep, obstacleAt(i, wall, p, ago - gone), time - gone, blindHop));
            }
        }
        p = glide(p, sweep.load, age + gone, sweep.hop, ago - gone);
        gone = sweep.hop >= time - gone ? time : gone + sweep.hop;
    }
    return p;
}
