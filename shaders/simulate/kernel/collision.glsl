// A step among colliders is crossed by conservative advancement. Each advance ends no later than the first impact,
// because it is aimed at the tangent plane of a convex solid and kept within the known clearance of any other. So no
// speed tunnels, and an impact is met at its own time at any frame rate.
// Mirtich, "Impulse-based Dynamic Simulation of Rigid Body Systems", 1996.

// After this many advances the rest of the step is dropped, so the particle loses time but stays on its side.
const int mostAdvances = 96;
// After this many advances, clearance alone cuts the step into no more than mostBlindAdvances.
const int mostCarefulAdvances = 32;
const float mostBlindAdvances = 32.0f;
// A particle touches a surface that is within its skin, which is a few times the rounding of its position.
const float leastSkin = 1e-5f;
const float relativeSkin = 1e-6f;
// A touching particle that sinks faster than this, beyond rounding, needs another round at once.
const float sinkingSpeed = 1e-3f;

ModuleHeader colliderHeader(int collider) {
    return moduleHeader(1 + forceCount + collider);
}

// A container may touch a particle in up to three places.
int wallsOf(ModuleHeader header) {
    return header.side < 0.0f ? 3 : 1;
}

Obstacle obstacleAt(int collider, ModuleHeader header, int wall, Particle p, float timeLeft) {
    mat4x3 simFromModule = collidesInOwnSpace ? mat4x3(1.0f) : simFromSpaceAt(header.isLocal, timeLeft);
    mat4x3 moduleFromSim = collidesInOwnSpace ? mat4x3(1.0f) : inverseTransform(simFromModule);
    Probe probe = probeOf(p, header, moduleFromSim, timeLeft);
    vec4 point = vec4(probe.position, 1.0f);
    ColliderMotion motion;
    motion.offset = motion.velocity = vec4(0.0f);
    if (frame.colliderMotions != 0u)
        motion = loadColliderMotion(frame.colliderMotions + uint(collider) * texelsOfColliderMotion);
    vec4 offset = motion.offset - motion.velocity * timeLeft;
    probe.position -= vec3(offset);
    if (header.side < 0.0f) probe.wall = wall;
    Contact own = colliderAt(collider, header, probe);
    own.distance -= offset.w;

    vec3 gradient = (header.side * own.normal) * mat3(moduleFromSim);
    float scale = 1.0f / max(length(gradient), tinyLength);
    Obstacle obstacle;
    obstacle.contact =
        convexContact((header.side * own.distance - header.margin) * scale, gradient * scale, own.flatness * scale);
    if (hasRadius) obstacle.contact.distance -= p.radius;
    obstacle.contact.isConvex = own.isConvex && header.side > 0.0f;
    if (own.isConvex && header.side < 0.0f)
        obstacle.contact.flatness = max(own.flatness * scale, obstacle.contact.distance);
    obstacle.surfaceVelocity = mat3(simFromModule) * (vec3(motion.velocity) + motion.velocity.w * own.normal);
    if (!collidesInOwnSpace && header.isLocal != frame.isLocal) {
        obstacle.surfaceVelocity +=
            (frame.transformAfter * point - frame.transformBefore * point) / secondsOf(max(item.stepTicks, 1u));
    }
    float skin = leastSkin + relativeSkin * length(p.position);
    obstacle.isTouching = gradient != vec3(0.0f) && obstacle.contact.distance <= skin;
    return obstacle;
}

// The soonest that the particle can reach the obstacle, if that is within `time` seconds.
float timeOfImpact(Sweep sweep, Obstacle obstacle, float time, float shortestBlindAdvance) {
    vec3 relative = relativeVelocity(sweep, obstacle);
    vec3 acceleration = netAcceleration(sweep);
    float rate = dot(relative, obstacle.contact.normal);
    if (obstacle.isTouching && rate < -sinkingSpeed - relativeRestingSpeed * length(relative)) return 0.0f;
    float bend = dot(acceleration, obstacle.contact.normal);
    // Drag makes an acceleration fade, so one that leads away is taken at its weakest.
    if (bend > 0.0f) bend *= exp(-sweep.forcing.drag * time);

    float gap = obstacle.isTouching ? 0.0f : obstacle.contact.distance;
    float discriminant = rate * rate - 2.0f * bend * gap;
    float soonest = time;
    if (rate > restingSpeed && bend < 0.0f) soonest = -(rate + sqrt(discriminant)) / bend;
    if (rate <= restingSpeed && gap > 0.0f && discriminant > rate * max(rate, 0.0f))
        soonest = 2.0f * gap / (sqrt(discriminant) - rate);
    if (obstacle.contact.isConvex) return soonest;
    float greatestSpeed = max(length(relative) + length(acceleration) * time, tinyLength);
    return min(soonest, max(obstacle.contact.flatness / greatestSpeed, shortestBlindAdvance));
}

Sweep startSweep(Particle p, Forcing forcing, float time, float timeLeft) {
    Sweep sweep;
    sweep.particle = p;
    sweep.forcing = forcing;
    sweep.orbitVelocity = sweep.blockedFlow = vec3(0.0f);
    if (hasOrbit) sweep.orbitVelocity = orbitVelocity(p, orbitFrameAt(timeLeft));
    sweep.safeTime = time;
    sweep.isHeld = sweep.slides = false;
    sweep.freeAcceleration = forcing.acceleration;
    return withoutSupports(sweep);
}

// An acceleration below this is only what rounding leaves of forces that balance.
float imbalanceAllowed(Sweep sweep) {
    return 1e-3f * length(sweep.freeAcceleration);
}

bool isAtRest(Sweep sweep) {
    if (sweep.isHeld) return true;
    return sweep.slidingSpeed <= restingSpeed && length(netAcceleration(sweep)) <= imbalanceAllowed(sweep);
}

// Moves the particle for the safe time, between two of its ages.
Particle advanceSweep(Sweep sweep, uint fromAge, uint toAge, float timeLeft) {
    // The orbit carries it with the grip that friction has left by the middle of the way.
    float loosened = sweep.orbitFriction * sweep.safeTime;
    Particle p = loosenOrbit(sweep.particle, 0.5f * loosened);
    p = fly(p, sweep.forcing, fromAge, toAge, sweep.safeTime, timeLeft);
    p.position += sweep.blockedFlow * sweep.safeTime;
    p.orbitLoss = loosenOrbit(sweep.particle, loosened).orbitLoss;
    return p;
}

Particle withMovingTime(Particle p, uint ticks) {
    p.movingSeconds += (p.movingTicks + ticks) / uint(ticksPerSecond);
    p.movingTicks = (p.movingTicks + ticks) % uint(ticksPerSecond);
    return p;
}

// Each round resolves the contacts where the particle is, and then advances it as far as is safe. The last round only
// resolves them.
Particle integrateAmongColliders(Particle p, Forcing forcing, uint ticks, float timeLeft) {
    float time = secondsOf(ticks);
    float elapsed = 0.0f;
    float lastAdvance = 0.0f;
    float timeAtRest = 0.0f;
    vec3 lastMotion = vec3(0.0f, 1.0f, 0.0f);
    // In these two, each wall has a word with a bit for each collider.
    uvec3 slidOn = uvec3(0u);
    uvec3 pressedOn = uvec3(0u);
    for (int advances = 1; advances <= mostAdvances + int(settings.opaqueZero); ++advances) {
        Sweep sweep = startSweep(p, forcing, time - elapsed, timeLeft - elapsed);
        bool moves = length(p.velocity + sweep.orbitVelocity) > restingSpeed;
        if (moves) lastMotion = p.velocity + sweep.orbitVelocity;

        uint now = p.age + min(max(ticksOf(elapsed), 1u), ticks);
        for (int i = 0; i < colliderCount; ++i) {
            ModuleHeader header = colliderHeader(i);
            uint bit = 1u << uint(i);
            for (int wall = 0; wall < wallsOf(header); ++wall) {
                Obstacle obstacle = obstacleAt(i, header, wall, sweep.particle, timeLeft - elapsed);
                bool slid = (slidOn[wall] & bit) != 0u;
                float pressure = (pressedOn[wall] & bit) != 0u ? pressureOn(sweep, obstacle) : 0.0f;
                if (slid && !sweep.isHeld && staysOn(sweep, obstacle, pressure, lastAdvance)) {
                    sweep = followSurface(sweep, obstacle, header.friction, pressure, lastAdvance);
                    obstacle.contact.distance = 0.0f;
                    obstacle.isTouching = true;
                } else if (slid && !sweep.isHeld && pressure > 0.0f) {
                    sweep = flyOff(sweep, obstacle, pressure, lastAdvance);
                }
                // The last step has resolved whatever an older particle touches in the first round.
                bool arrives = !slid && (advances > 1 || p.age == 0u);
                sweep.slides = false;
                if (obstacle.isTouching && !sweep.isHeld) sweep = resolveContact(sweep, obstacle, header, now, arrives);
                slidOn[wall] = sweep.slides ? slidOn[wall] | bit : slidOn[wall] & ~bit;
            }
        }
        p = sweep.particle;
        bool rests = isAtRest(sweep);
        if (rests && p.restingHeading == 0u) p.restingHeading = packDirection(normalize(lastMotion));
        if (!rests && moves) p.restingHeading = 0u;
        if (sweep.isHeld) timeAtRest += time - elapsed;
        if (sweep.isHeld && p.lifetime > now) p.position += p.velocity * (time - elapsed);
        if (sweep.isHeld || elapsed >= time || advances == mostAdvances) break;

        float shortestBlindAdvance = advances > mostCarefulAdvances ? time / mostBlindAdvances : 0.0f;
        for (int i = 0; i < colliderCount; ++i) {
            ModuleHeader header = colliderHeader(i);
            uint bit = 1u << uint(i);
            for (int wall = 0; wall < wallsOf(header); ++wall) {
                Obstacle obstacle = obstacleAt(i, header, wall, p, timeLeft - elapsed);
                bool isLedAway = dot(netAcceleration(sweep), obstacle.contact.normal) > imbalanceAllowed(sweep) ||
                                 headsUpstream(sweep, obstacle);
                pressedOn[wall] = isLedAway ? pressedOn[wall] & ~bit : pressedOn[wall] | bit;
                // A slide must look again before the surface has turned far, even if that is convex.
                if ((slidOn[wall] & bit) != 0u) obstacle.contact.isConvex = false;
                sweep.safeTime =
                    min(sweep.safeTime, timeOfImpact(sweep, obstacle, time - elapsed, shortestBlindAdvance));
            }
        }
        sweep.particle = p;
        lastAdvance = sweep.safeTime;
        float reached = lastAdvance >= time - elapsed ? time : elapsed + lastAdvance;
        p = advanceSweep(sweep, p.age + ticksOf(elapsed), p.age + ticksOf(reached), timeLeft - elapsed);
        if (rests) timeAtRest += lastAdvance;
        elapsed = reached;
    }
    return withMovingTime(p, ticks - min(ticksOf(timeAtRest), ticks));
}
