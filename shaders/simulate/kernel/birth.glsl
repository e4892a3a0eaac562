// Which records are born in this step, and how a particle starts.

struct Birth {
    uint key;
    uint age;  // This is its age at the end of the step, or foreverTicks if the record is not born in this step.
    uint parentKey;
    PathPoint parent;
    uint ordinal;  // It counts the emitter's births, or its parent's children.
    vec2 parentLikeness;
    vec3 up;  // The +y of the birth is turned this way, unless it is zero.
};

Birth noBirth() {
    Birth birth;
    birth.key = 0u;
    birth.age = foreverTicks;
    birth.parentKey = item.seed;
    birth.ordinal = 0u;
    birth.parentLikeness = vec2(0.0f);
    birth.up = vec3(0.0f);
    birth.parent = pathPointOf(vec3(0.0f), vec3(0.0f), 0u);
    return birth;
}

// The age at the end of the step of a run's nth birth. Fixed point makes it the same tick for any step length.
uint ageInRun(BirthAges run, uint n) {
    uint borrow = n * run.periodFraction > run.firstFraction ? 1u : 0u;
    uint later = n * run.period + multiplyHigh(n, run.periodFraction) + borrow;
    return run.first - min(later, run.first);
}

uint ageOfBirth(uint n) {
    if (n >= item.burstAt) {
        if (n - item.burstAt < item.burstCount) return item.burstAge;
        n -= item.burstCount;
    }
    return ageInRun(item.steadyBirths, n);
}

Birth scheduledBirth(uint index) {
    Birth birth = noBirth();
    birth.key = keyOf(item.seed, item.firstId + index);
    birth.ordinal = item.firstId + index;
    if (index >= item.survivors) birth.age = ageOfBirth(index - item.survivors);
    return birth;
}

// A child's slot asks its parent whether it is due.
Birth childBirth(uint index) {
    Birth birth = noBirth();
    uvec2 slot = slotOf(index);
    if (!isPresent(slot.x)) return birth;
    Particle parent = parentAt(slot.x);
    uint child = latestChild(parent, slot.y);
    uint at = trigger == triggerLife ? ageAtChild(parent, child) : trigger == triggerDeath ? parent.lifetime : 0u;
    if (trigger == triggerCollision) at = parent.impactAge;
    if (child == 0u || at < parent.firstAgeInStep || at > parent.age) return birth;

    // Thinning keeps the children at which a running sum of the share overflows: the first, and then evenly.
    if (item.childShare != ~0u && (child - 1u) * item.childShare >= item.childShare) return birth;
    if (isByChance) {
        uint occasion = trigger == triggerLife ? child : trigger == triggerCollision ? parent.impactCount : 0u;
        if (random(keyOf(parent.key ^ item.seed, occasion), streamChance) >= settings.birth.chance) return birth;
    }
    birth.key = keyOf(parent.key ^ item.seed, child);
    birth.ordinal = child - 1u;
    birth.age = parent.age - at;
    birth.parentKey = parent.key;
    birth.parent = birthplaceOn(parent, at);
    if (inheritsSize || inheritsRotation) birth.parentLikeness = likenessAt(parent, at);
    if (alignment == alignVelocity) birth.up = birth.parent.totalVelocity;
    if (alignment == alignNormal && parent.impactCount > 0u && parent.impactAge == at)
        birth.up = unpackNormal(parent.impactNormal);
    return birth;
}

// The factor that curves over the emitter's time give to one of a particle's birth values.
float birthFactor(int target, Particle p) {
    return modulationOf(target, p, 0.0f, 0);
}

vec3 launchDirection(Particle p, vec3 outward) {
    vec3 aim = aimsOutward ? normalizeOr(outward, settings.birth.direction) : settings.birth.direction;
    vec2 u = random2(p.key, streamDirection);
    float spread = settings.birth.spread;
    if ((modulated & modulatesSpread) != 0) spread = clamp(spread * birthFactor(modulatesSpread, p), 0.0f, 0.5f);
    if (aimsInFan) return sampleFan(aim, settings.birth.fanNormal, spread, u.x);
    return sampleCone(aim, spread, u);
}

vec3 launchVelocity(Particle p, vec3 direction, vec3 offset) {
    vec3 least = settings.birth.velocityMin;
    vec3 added = least + (settings.birth.velocityMax - least) * random3(p.key, streamVelocity);
    vec3 velocity =
        direction * randomIn(settings.birth.speed, p.key, streamSpeed) + added + settings.birth.expansion * offset;
    if ((modulated & modulatesBirthSpeed) != 0) velocity *= birthFactor(modulatesBirthSpeed, p);
    return velocity;
}

vec3 emitterVelocity(mat3 simFromLocal, vec3 position) {
    if (!followsCircle) return frame.emitterVelocity;
    vec3 arm = position - settings.birth.position;
    return frame.emitterVelocity +
           simFromLocal * (tau * settings.birth.followSpeed * cross(settings.birth.followNormal, arm));
}

uint lifetimeOf(Particle p, float timeLeft) {
    if (diesAtApex) return apexLifetime(p, timeLeft);
    if (isImmortal) return item.longestLife;
    float seconds = randomIn(settings.birth.lifetime, p.key, streamLifetime);
    if ((modulated & modulatesLifetime) != 0) seconds *= birthFactor(modulatesLifetime, p);
    return min(ticksOf(seconds), item.longestLife);
}

// A particle that waits unseen has no lifetime meanwhile, so that all else takes it for dead.
Particle withWait(Particle p, vec3 offsetInShape) {
    float seconds = randomIn(settings.birth.waitTime, p.key, streamWait) + frame.waitShift +
                    dot(settings.birth.waitAlong, offsetInShape) + settings.birth.waitOutward * length(offsetInShape);
    p.wait = min(ticksOf(seconds), frame.longestWait);
    p.lifetimeAfterWait = p.lifetime;
    if (waitsUnseen && p.wait > 0u) p.lifetime = 0u;
    return p;
}

// The particle at age zero.
Particle initializeParticle(Birth birth, uint id) {
    float timeLeft = secondsOf(birth.age);
    mat4x3 simFromLocal = simFromLocalAt(timeLeft);
    Particle p = deadParticle();
    p.key = birth.key;
    if (modulated != 0) p = withBirthTime(p, frame.emitterTime, timeLeft);
    ShapeProbe probe = shapeProbeOf(birth.key, id);
    if (takesPlacesInTurn) probe = atPlace(probe, birth.ordinal % settings.birth.places, settings.birth.places);
    ShapeSample point = sampleShape(0, moduleHeader(0), probe);
    vec3 offsetInShape = point.offset;
    if ((modulated & modulatesShape) != 0) point.offset *= birthFactor(modulatesShape, p);
    if (aimsOutward && point.outwardIsNormal) point.outward = directionOfNormal(point.outward, timeLeft);
    vec3 direction = launchDirection(p, point.outward);
    vec3 origin = isChild ? birth.parent.position : simFromLocal[3] + birthShiftAt(timeLeft);
    vec3 emitter = emitterPosition(timeLeft);
    mat4x3 change = mat4x3(1.0f);
    if (frame.burst != 0u) change = loadBurstFrame(frame.burst).change;
    mat3 axes = mat3(simFromLocal) * mat3(change);
    if (alignment != alignNone) {
        vec3 up = normalizeOr(axes[1], vec3(0.0f, 1.0f, 0.0f));
        axes = rotationBetween(up, normalizeOr(birth.up, up)) * axes;
    }
    if (inheritsSize || inheritsRotation) p.likeness = birth.parentLikeness;

    p.position = origin + axes * (emitter + point.offset);
    p.velocity = axes * launchVelocity(p, direction, point.offset) + change[3];
    p.velocity += settings.birth.inheritEmitterVelocity * emitterVelocity(axes, emitter);
    if (isChild) p.velocity += settings.birth.inheritParentVelocity * birth.parent.totalVelocity;
    if (isTinted) {
        vec3 inherited = inheritsColor ? birth.parent.color : vec3(1.0f);
        p.tint = packColor(inherited * point.color * birthColor(p.key, birth.parentKey, direction));
    }
    if (keepsBirthAxes) {
        for (int i = 0; i < 3; ++i) p.birthAxes[i] = packDirection(normalizeOr(axes[i], mat3(1.0f)[i]));
    }
    if (hasMaxSpeed) p.velocity = clampLength(p.velocity, settings.motion.maxSpeed);
    p.lifetime = lifetimeOf(p, timeLeft);
    if (hasOrbitRadius) {
        OrbitFrame orbit = orbitFrameAt(timeLeft);
        p.orbitAngle = orbitAngleOf(orbit, p.position, axes * direction);
        p = holdRadius(p, orbit, 0u);
    }
    if (hasMorph) p = morph(p, id, timeLeft);
    p = afterBirthHook(p, timeLeft);
    if (isGuided) p = guided(p, timeLeft);
    if (waits) p = withWait(p, offsetInShape);
    return p;
}
