// The orbit at one moment.
struct Pivot {
    mat3 frame;  // its third column is the axis
    vec3 center;
    float scale;
};

// The axis is the normal of the transformed plane, so a mirrored instance turns the other way.
Pivot pivotAt(float ago) {
    mat4x3 hereFromLocal = hereFromLocalAt(ago);
    mat3 local = frameAround(settings.orbit.axis);
    vec3 x = mat3(hereFromLocal) * local[0];
    vec3 axis = normalizeOr(cross(x, mat3(hereFromLocal) * local[1]), local[2]);
    vec3 first = normalizeOr(x, frameAround(axis)[0]);
    Pivot pivot;
    pivot.frame = mat3(first, cross(axis, first), axis);
    pivot.center = hereFromLocal * vec4(settings.orbit.center, 1.0f);
    pivot.scale = length(x);
    return pivot;
}

// What a turn about the frame's third column adds to v. A rounded cosine and sine scale the radius a little at every
// step; three shears keep areas whatever their coefficients round to, so the radius cannot drift.
// Paeth, "A Fast Algorithm for General Raster Rotation", Graphics Interface 1986.
vec3 turnChange(vec3 v, mat3 frame, float turns) {
    // The shears blow up near half a turn, so whole half turns are taken out and done by negation.
    float halves = floor(2.0f * turns + 0.5f);
    vec2 halfAngle = unitCircle(0.5f * turns - 0.25f * halves);
    float tangent = halfAngle.y / halfAngle.x;
    vec2 at = vec2(dot(v, frame[0]), dot(v, frame[1]));
    vec2 change = vec2(-tangent * at.y, 0.0f);
    change.y = 2.0f * halfAngle.x * halfAngle.y * (at.x + change.x);
    change.x -= tangent * (at.y + change.y);
    if (fract(0.5f * halves) != 0.0f) change = -2.0f * at - change;
    return change.x * frame[0] + change.y * frame[1];
}

// The factor on the distance from the axis. A step applies the ratio of its two ends, so the factors telescope.
float pulseAt(Particle p, uint age) {
    float phase = settings.orbit.pulseFrequency * secondsOf(age) + random(p.key, drawPulse);
    return 1.0f + settings.orbit.pulseAmount * rampShare(secondsOf(age)) * unitCircle(phase).y;
}

Particle breathe(Particle p, Pivot pivot, uint fromAge, uint toAge) {
    float before = pulseAt(p, fromAge);
    float growth = (pulseAt(p, toAge) - before) / before;
    p.position += growth * across(p.position - pivot.center, pivot.frame[2]);
    p.velocity += growth * across(p.velocity, pivot.frame[2]);
    return p;
}

Particle turn(Particle p, Pivot pivot, float turns) {
    p.position += turnChange(p.position - pivot.center, pivot.frame, turns);
    p.velocity += turnChange(p.velocity, pivot.frame, turns);
    return p;
}

// The bearing is kept apart from the position, which loses it whenever a prescribed radius passes through zero.
float bearingOf(Pivot pivot, vec3 position, vec3 direction) {
    vec3 arm = position - pivot.center;
    vec2 at = vec2(dot(arm, pivot.frame[0]), dot(arm, pivot.frame[1]));
    // Rounding alone puts a point this far off the axis.
    if (length(at) <= 1e-6f * length(position))
        at = vec2(dot(direction, pivot.frame[0]), dot(direction, pivot.frame[1]));
    return at == vec2(0.0f) ? 0.0f : atan(at.y, at.x) / tau;
}

float prescribedRadius(Particle p, Pivot pivot, uint age) {
    float life = lifeShare(p, secondsOf(age));
    float radius = pivot.scale * valueAt(settings.orbit.radius, orbitRadiusForm, p.key, drawOrbitRadius, life);
    return hasPulse ? radius * pulseAt(p, age) : radius;
}

Particle holdRadius(Particle p, Pivot pivot, uint age) {
    float radius = prescribedRadius(p, pivot, age);
    float height = dot(p.position - pivot.center, pivot.frame[2]);
    p.position = pivot.center + pivot.frame * vec3(radius * unitCircle(p.bearing), height);
    p.velocity -= across(p.velocity, pivot.frame[2]);
    return p;
}

// What the orbit adds to dp/dt. A radius that is a curve has its rate taken over the last 1/256 s, or the first.
vec3 orbitPace(Particle p, Pivot pivot) {
    uint age = min(p.age, p.lifetime);
    uint late = max(age, 256u);
    vec3 arm = across(p.position - pivot.center, pivot.frame[2]);
    vec3 pace = tau * orbitSpeedAt(p, secondsOf(age)) * rampShare(secondsOf(age)) * cross(pivot.frame[2], arm);
    if (hasOrbitRadius) {
        float rate = 256.0f * (prescribedRadius(p, pivot, late) - prescribedRadius(p, pivot, late - 256u));
        return pace + pivot.frame * vec3(rate * unitCircle(p.bearing), 0.0f);
    }
    return hasPulse ? pace + 256.0f * (1.0f - pulseAt(p, late - 256u) / pulseAt(p, late)) * arm : pace;
}
