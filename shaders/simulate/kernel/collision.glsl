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
// A touching particle that sinks faster than this, plus this fraction of its speed, needs another round at once.
const float sinkingSpeed = 1e-3f;
const float relativeSinkingSpeed = 1e-5f;

ModuleHeader colliderHeader(int collider) {
    return moduleHeader(1 + forceCount + collider);
}

// A container may touch a particle in up to three places.
int wallsOf(ModuleHeader header) {
    return header.side < 0.0f ? 3 : 1;
}

Obstacle obstacleAt(int collider, ModuleHeader header, int wall, Particle p, float timeLeft) {
    mat4x3 moduleFromSim = inverseTransform(simFromSpaceAt(header.isLocal, timeLeft));
    Probe probe = probeOf(p, header, moduleFromSim, timeLeft);
    if (header.side < 0.0f) probe.wall = wall;
    Contact own = colliderAt(collider, header, probe);

    vec3 gradient = (header.side * own.normal) * mat3(moduleFromSim);
    float scale = 1.0f / max(length(gradient), tinyLength);
    Obstacle obstacle;
    obstacle.contact =
        convexContact((header.side * own.distance - header.margin) * scale, gradient * scale, own.flatness * scale);
    obstacle.contact.isConvex = own.isConvex && header.side > 0.0f;
    if (own.isConvex && header.side < 0.0f)
        obstacle.contact.flatness = max(own.flatness * scale, obstacle.contact.distance);
    obstacle.surfaceVelocity = vec3(0.0f);
    if (header.isLocal != frame.isLocal) {
        vec4 point = vec4(probe.position, 1.0f);
        obstacle.surfaceVelocity =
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
    if (obstacle.isTouching && rate < -sinkingSpeed - relativeSinkingSpeed * length(relative)) return 0.0f;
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

// Each round resolves the contacts where the particle is, and then advances it as far as is safe. The last round only
// resolves them.
Particle integrateAmongColliders(Particle p, Forcing forcing, uint ticks, float time, float timeLeft) {
    float age = secondsOf(p.age);
    float elapsed = 0.0f;
    for (int advances = 1; advances <= mostAdvances; ++advances) {
        Sweep sweep;
        sweep.particle = p;
        sweep.forcing = forcing;
        sweep.orbitVelocity = vec3(0.0f);
        if (hasOrbit) sweep.orbitVelocity = orbitVelocity(p, orbitFrameAt(timeLeft - elapsed));
        sweep.safeTime = time - elapsed;
        sweep.isHeld = false;
        sweep.freeAcceleration = forcing.acceleration;
        sweep = withoutSupports(sweep);

        uint now = p.age + min(max(ticksOf(elapsed), 1u), ticks);
        for (int i = 0; i < colliderCount; ++i) {
            ModuleHeader header = colliderHeader(i);
            for (int wall = 0; wall < wallsOf(header); ++wall) {
                Obstacle obstacle = obstacleAt(i, header, wall, sweep.particle, timeLeft - elapsed);
                if (obstacle.isTouching && !sweep.isHeld) sweep = resolveContact(sweep, obstacle, header, now);
            }
        }
        p = sweep.particle;
        if (sweep.isHeld && p.lifetime > now) p.position += (p.velocity + sweep.orbitVelocity) * (time - elapsed);
        if (sweep.isHeld || elapsed >= time || advances == mostAdvances) break;

        float shortestBlindAdvance = advances > mostCarefulAdvances ? time / mostBlindAdvances : 0.0f;
        for (int i = 0; i < colliderCount; ++i) {
            ModuleHeader header = colliderHeader(i);
            for (int wall = 0; wall < wallsOf(header); ++wall) {
                Obstacle obstacle = obstacleAt(i, header, wall, p, timeLeft - elapsed);
                sweep.safeTime =
                    min(sweep.safeTime, timeOfImpact(sweep, obstacle, time - elapsed, shortestBlindAdvance));
            }
        }
        p = integrateOrbit(p, sweep.forcing, age + elapsed, sweep.safeTime, timeLeft - elapsed);
        elapsed = sweep.safeTime >= time - elapsed ? time : elapsed + sweep.safeTime;
    }
    return p;
}
