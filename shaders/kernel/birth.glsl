// How a particle starts.

// A birth that falls within this step.
struct Birth {
    uint key;
    uint age;  // at the end of the step
    uint parentKey;
    Waypoint parent;
};

vec3 launchDirection(uint key, vec3 outward) {
    vec3 aim = aimsOutward ? normalizeOr(outward, settings.birth.direction) : settings.birth.direction;
    vec2 u = random2(key, drawDirection);
    if (aimsInFan) return withinFan(aim, settings.birth.fanNormal, settings.birth.spread, u.x);
    return withinCone(aim, settings.birth.spread, u);
}

vec3 launchVelocity(uint key, vec3 direction, vec3 offset) {
    vec3 least = settings.birth.velocityMin;
    vec3 added = least + (settings.birth.velocityMax - least) * random3(key, drawVelocity);
    return direction * randomIn(settings.birth.speed, key, drawSpeed) + added + settings.birth.expansion * offset;
}

vec3 emitterVelocity(mat3 hereFromLocal, float ago) {
    if (!followsCircle) return span.emitterVelocity;
    vec3 arm = emitterPosition(ago) - settings.birth.position;
    return span.emitterVelocity +
           hereFromLocal * (tau * settings.birth.followSpeed * cross(settings.birth.followNormal, arm));
}

uint lifetimeOf(Particle p, float ago) {
    if (diesAtApex) return apexLifetime(p, ago);
    if (isImmortal) return span.longestLife;
    return min(ticksOf(randomIn(settings.birth.lifetime, p.key, drawLifetime)), span.longestLife);
}

// The particle at age zero.
Particle bear(Birth birth, uint id) {
    float ago = secondsOf(birth.age);
    mat4x3 hereFromLocal = hereFromLocalAt(ago);
    Spot spot = spotInShape(birth.key, id);
    vec3 direction = launchDirection(birth.key, spot.outward);
    vec3 origin = isChild ? birth.parent.position : hereFromLocal[3] + shiftAt(ago);

    Particle p = nobody();
    p.key = birth.key;
    p.position = origin + mat3(hereFromLocal) * (emitterPosition(ago) + spot.offset);
    p.velocity = mat3(hereFromLocal) * launchVelocity(p.key, direction, spot.offset);
    p.velocity += settings.birth.inheritEmitterVelocity * emitterVelocity(mat3(hereFromLocal), ago);
    if (isChild) p.velocity += settings.birth.inheritVelocity * birth.parent.pace;
    if (isTinted) {
        vec3 inherited = inheritsColor ? birth.parent.color : vec3(1.0f);
        p.tint = packColor(inherited * spot.color * birthColor(p.key, birth.parentKey, direction));
    }
    if (hasMaxSpeed) p.velocity = limited(p.velocity, settings.motion.maxSpeed);
    p.lifetime = lifetimeOf(p, ago);
    if (hasOrbitRadius) {
        Pivot pivot = pivotAt(ago);
        p.bearing = bearingOf(pivot, p.position, mat3(hereFromLocal) * direction);
        p = holdRadius(p, pivot, 0u);
    }
    if (hasMorph) p = morph(p, id, ago);
    return afterBirthHook(p, ago);
}
