// How a particle starts.

vec3 launchDirection(uint key, vec3 offset) {
    vec3 aim = aimsOutward ? normalizeOr(offset, settings.birth.direction) : settings.birth.direction;
    vec2 u = random2(key, drawDirection);
    if (aimsInFan) return withinFan(aim, settings.birth.fanNormal, settings.birth.spread, u.x);
    return withinCone(aim, settings.birth.spread, u);
}

vec3 launchVelocity(uint key, vec3 direction, vec3 offset) {
    vec3 least = settings.birth.velocityMin;
    vec3 added = least + (settings.birth.velocityMax - least) * random3(key, drawVelocity);
    return direction * randomIn(settings.birth.speed, key, drawSpeed) + added + settings.birth.expansion * offset;
}

// The emitter's own place in the instance, exact for any moment of the step.
vec3 emitterPosition(float ago) {
    if (!followsCircle) return settings.birth.position;
    vec2 arm = settings.birth.followRadius * unitCircle(span.followTurn - settings.birth.followSpeed * ago);
    return settings.birth.position + frameAround(settings.birth.followNormal) * vec3(arm, 0.0f);
}

uint lifetimeOf(Particle p, float ago) {
    if (diesAtApex) return apexLifetime(p, ago);
    if (isImmortal) return span.longestLife;
    return min(ticksOf(randomIn(settings.birth.lifetime, p.key, drawLifetime)), span.longestLife);
}

// A particle of age zero, born `ago` seconds before the end of the step.
Particle bear(uint key, float ago) {
    mat4x3 worldFromLocal = worldFromLocalAt(ago);
    vec3 offset = offsetInShape(key);
    vec3 direction = launchDirection(key, offset);
    Particle p = nobody();
    p.key = key;
    p.position = worldFromLocal * vec4(emitterPosition(ago) + offset, 1.0f) + shiftAt(ago);
    p.velocity = mat3(worldFromLocal) * launchVelocity(key, direction, offset);
    p.lifetime = lifetimeOf(p, ago);
    if (hasOrbitRadius) {
        Pivot pivot = pivotAt(ago);
        p.bearing = bearingOf(pivot, p.position, mat3(worldFromLocal) * direction);
        p = holdRadius(p, pivot, 0u);
    }
    return p;
}
