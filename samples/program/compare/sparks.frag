// Fireworks with no particles: every pixel works out where every spark is now, and adds up their light.
// What sparks of one shell share is found once, and a spark's colour only where its light falls.
precision highp float;
precision highp int;

// These are the settings of one emitter. Gravity is along y.
struct Emitter {
    vec2 speed;  // The least speed is x, and the greatest is y.
    float gravity;
    float drag;
    float lifetime;
    float size;
};

uniform float time;
uniform uint seed;
uniform vec2 viewportSize;
uniform float viewHeight;
uniform float launchRate;
uniform vec2 launchSite;
uniform float launchSpread;  // It is in radians, on either side of straight up.
uniform Emitter shell;
uniform Emitter spark;
uniform int sparksPerShell;
uniform float glowPeak;
uniform float glowCore;

out vec4 color;

const float pi = 3.14159265;

// This is Chris Wellons's lowbias32 integer hash.
uint hash(uint x) {
    x = (x ^ (x >> 16)) * 0x7feb352du;
    x = (x ^ (x >> 15)) * 0x846ca68bu;
    return x ^ (x >> 16);
}

// Returns three numbers in 0 to 1 from one hash. Ten bits each are finer than the eye can tell.
vec3 random(uint key) {
    return (vec3(ivec3((uvec3(hash(key)) >> uvec3(0, 10, 20)) & 1023u)) + 0.5) / 1024.0;
}

// Under linear drag, the displacement is the birth velocity times integrateDrag(), plus integrateGravity().
float integrateDrag(Emitter emitter, float age) {
    return (1.0 - exp(-emitter.drag * age)) / emitter.drag;
}

vec2 integrateGravity(Emitter emitter, float age) {
    return vec2(0.0, emitter.gravity * (age - integrateDrag(emitter, age)) / emitter.drag);
}

// This matches the engine's exponential glow. The offset is in radii of the sprite.
float glow(vec2 offset) {
    float rim = exp(-1.0 / glowCore);
    return glowPeak * max(exp(-length(offset) / glowCore) - rim, 0.0) / (1.0 - rim);
}

vec3 hue(float turns) {
    return clamp(abs(6.0 * fract(turns + vec3(0.0, 2.0, 1.0) / 3.0) - 3.0) - 1.0, 0.0, 1.0);
}

// The point is measured from where the shell burst.
vec3 burstLight(vec2 point, float age, uint key, float hueOffset) {
    vec2 fromCenter = (point - integrateGravity(spark, age)) * 2.0 / spark.size;
    vec2 distances = spark.speed * integrateDrag(spark, age) * 2.0 / spark.size;
    vec3 light = vec3(0.0);
    for (int i = 0; i < sparksPerShell; ++i) {
        vec3 randoms = random(key + uint(i));
        float up = 2.0 * randoms.x - 1.0;
        // Directions are uniform over a sphere, which is seen from the side.
        vec2 direction = vec2(sqrt(1.0 - up * up) * cos(pi * randoms.y), up);
        vec2 offset = fromCenter - direction * mix(distances.x, distances.y, randoms.z);
        if (dot(offset, offset) < 1.0) light += glow(offset) * hue(hueOffset + acos(up) / pi);
    }
    return light * (1.0 - age / spark.lifetime);
}

void main() {
    vec2 point = (gl_FragCoord.xy - 0.5 * viewportSize) * viewHeight / viewportSize.y;
    int oldest = max(int((time - shell.lifetime - spark.lifetime) * launchRate), 0) + 1;
    vec3 light = vec3(0.0);
    for (int launch = oldest; launch <= int(time * launchRate); ++launch) {
        uint key = hash(hash(seed) + uint(launch));
        vec3 randoms = random(~key);
        float launchAngle = launchSpread * (2.0 * randoms.x - 1.0);
        vec2 velocity = vec2(sin(launchAngle), cos(launchAngle)) * mix(shell.speed.x, shell.speed.y, randoms.y);
        float age = time - float(launch) / launchRate;
        float rise = min(age, shell.lifetime);
        vec2 fromShell = point - (launchSite + velocity * integrateDrag(shell, rise) + integrateGravity(shell, rise));
        if (age < shell.lifetime) {
            light += glow(fromShell * 2.0 / shell.size);
        } else {
            light += burstLight(fromShell, age - rise, key, randoms.z);
        }
    }
    color = vec4(light, 1.0);
}
