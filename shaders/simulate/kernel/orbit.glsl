// The orbit turns a particle about an axis, and may prescribe or pulse its distance from that axis.

// The orbit at one moment, in simulation space.
struct OrbitFrame {
    mat3 basis;  // Its third column is the axis.
    vec3 center;
    float scale;
};

// The axis is the normal of the transformed plane, so a mirrored instance turns the other way.
OrbitFrame orbitFrameAt(float timeLeft) {
    mat4x3 simFromLocal = simFromLocalAt(timeLeft);
    mat3 local = basisAround(settings.orbit.axis);
    vec3 x = mat3(simFromLocal) * local[0];
    vec3 axis = normalizeOr(cross(x, mat3(simFromLocal) * local[1]), local[2]);
    vec3 first = normalizeOr(x, basisAround(axis)[0]);
    OrbitFrame orbit;
    orbit.basis = mat3(first, cross(axis, first), axis);
    orbit.center = simFromLocal * vec4(settings.orbit.center, 1.0f);
    orbit.scale = length(x);
    return orbit;
}

// What a turn about the third column of the basis adds to v. A rounded cosine and sine would scale the radius a little
// at every step. Three shears keep areas whatever their coefficients round to, so the radius cannot drift.
// Paeth, "A Fast Algorithm for General Raster Rotation", Graphics Interface 1986.
vec3 rotationIncrement(vec3 v, mat3 basis, float turns) {
    // The shears blow up near half a turn, so whole half turns are taken out and done by negation.
    float halves = floor(2.0f * turns + 0.5f);
    vec2 halfAngle = unitCircle(0.5f * turns - 0.25f * halves);
    float tangent = halfAngle.y / halfAngle.x;
    vec2 at = vec2(dot(v, basis[0]), dot(v, basis[1]));
    vec2 change = vec2(-tangent * at.y, 0.0f);
    change.y = 2.0f * halfAngle.x * halfAngle.y * (at.x + change.x);
    change.x -= tangent * (at.y + change.y);
    if (fract(0.5f * halves) != 0.0f) change = -2.0f * at - change;
    return change.x * basis[0] + change.y * basis[1];
}

Particle rotateAboutOrbit(Particle p, OrbitFrame orbit, float turns) {
    p.position += rotationIncrement(p.position - orbit.center, orbit.basis, turns);
    p.velocity += rotationIncrement(p.velocity, orbit.basis, turns);
    return p;
}

// The factor by which the radial pulse multiplies the distance from the axis.
float pulseAt(Particle p, uint age) {
    float phase = turnsAfter(1.0f / settings.orbit.pulsePeriod, timeSinceBirth(p, age)) + random(p.key, streamPulse);
    return 1.0f + settings.orbit.pulseAmount * orbitRampAt(secondsOf(age)) * unitCircle(phase).y;
}

// A step applies the ratio of the factors at its two ends, so the factors of successive steps telescope.
Particle applyRadialPulse(Particle p, OrbitFrame orbit, uint fromAge, uint toAge) {
    float before = pulseAt(p, fromAge);
    float growth = (pulseAt(p, toAge) - before) / before;
    p.position += growth * across(p.position - orbit.center, orbit.basis[2]);
    p.velocity += growth * across(p.velocity, orbit.basis[2]);
    return p;
}

// The orbit angle is stored apart from the position, which loses it whenever a prescribed radius passes through zero.
// A particle that is born on the axis takes the angle of its direction.
float orbitAngleOf(OrbitFrame orbit, vec3 position, vec3 direction) {
    const float relativeRounding = 1e-6f;
    vec2 at = vec2((position - orbit.center) * orbit.basis);
    if (length(at) <= relativeRounding * length(position)) at = vec2(direction * orbit.basis);
    return at == vec2(0.0f) ? 0.0f : atan(at.y, at.x) / tau;
}

float prescribedRadius(Particle p, OrbitFrame orbit, uint age) {
    float life = lifeFraction(p, secondsOf(age));
    float radius = orbit.scale * valueAt(settings.orbit.radius, orbitRadiusCurve, p.key, streamOrbitRadius, life);
    return hasPulse ? radius * pulseAt(p, age) : radius;
}

Particle holdRadius(Particle p, OrbitFrame orbit, uint age) {
    float radius = prescribedRadius(p, orbit, age);
    float height = dot(p.position - orbit.center, orbit.basis[2]);
    p.position = orbit.center + orbit.basis * vec3(radius * unitCircle(p.orbitAngle), height);
    p.velocity -= across(p.velocity, orbit.basis[2]);
    return p;
}

// What the orbit adds to a particle's own velocity. The rate of change of a radius is a finite difference.
vec3 orbitVelocity(Particle p, OrbitFrame orbit) {
    const uint differenceTicks = 256u;
    const float differencesPerSecond = float(ticksPerSecond) / float(differenceTicks);
    if (hasLeftOrbit(p)) return vec3(0.0f);
    uint age = min(p.age, p.lifetime);
    uint late = max(age, differenceTicks);
    uint early = late - differenceTicks;
    vec3 arm = across(p.position - orbit.center, orbit.basis[2]);
    vec3 velocity = angularVelocityAt(p, secondsOf(age)) * cross(orbit.basis[2], arm);
    if (hasOrbitRadius) {
        float rate = differencesPerSecond * (prescribedRadius(p, orbit, late) - prescribedRadius(p, orbit, early));
        return velocity + orbit.basis * vec3(rate * unitCircle(p.orbitAngle), 0.0f);
    }
    return hasPulse ? velocity + differencesPerSecond * (1.0f - pulseAt(p, early) / pulseAt(p, late)) * arm : velocity;
}
