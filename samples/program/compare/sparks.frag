// Fireworks with no particles: every pixel works out where every spark is now, and adds up their light.
// What sparks of one shell share is found once, and a spark's colour only where its light falls.
precision highp float;
precision highp int;

// An emitter's numbers. Gravity is along y.
struct Flight {
    vec2 speed;  // least and greatest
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
uniform float launchSpread;  // radians either side of straight up
uniform Flight shell;
uniform Flight spark;
uniform int sparksPerShell;
uniform float glowPeak;
uniform float glowCore;

out vec4 color;

const float pi = 3.14159265;

uint scramble(uint x) {
    x = (x ^ (x >> 16)) * 0x7feb352du;
    x = (x ^ (x >> 15)) * 0x846ca68bu;
    return x ^ (x >> 16);
}

// Three numbers in 0 to 1 from one hash: ten bits each are finer than the eye can tell.
vec3 random(uint key) {
    return (vec3(ivec3((uvec3(scramble(key)) >> uvec3(0, 10, 20)) & 1023u)) + 0.5) / 1024.0;
}

// Under linear drag, the displacement is the birth velocity times reach(), plus fall().
float reach(Flight flight, float age) {
    return (1.0 - exp(-flight.drag * age)) / flight.drag;
}

vec2 fall(Flight flight, float age) {
    return vec2(0.0, flight.gravity * (age - reach(flight, age)) / flight.drag);
}

// The engine's exponential glow. The offset is in radii of the sprite.
float glow(vec2 offset) {
    float rim = exp(-1.0 / glowCore);
    return glowPeak * max(exp(-length(offset) / glowCore) - rim, 0.0) / (1.0 - rim);
}

vec3 hue(float turns) {
    return clamp(abs(6.0 * fract(turns + vec3(0.0, 2.0, 1.0) / 3.0) - 3.0) - 1.0, 0.0, 1.0);
}

// The point is measured from where the shell burst.
vec3 burstLight(vec2 point, float age, uint key, float hueOffset) {
    vec2 fromCenter = (point - fall(spark, age)) * 2.0 / spark.size;
    vec2 distances = spark.speed * reach(spark, age) * 2.0 / spark.size;
    vec3 light = vec3(0.0);
    for (int i = 0; i < sparksPerShell; ++i) {
        vec3 draw = random(key + uint(i));
        float up = 2.0 * draw.x - 1.0;
        vec2 direction = vec2(sqrt(1.0 - up * up) * cos(pi * draw.y), up);  // even over a sphere, seen from the side
        vec2 offset = fromCenter - direction * mix(distances.x, distances.y, draw.z);
        if (dot(offset, offset) < 1.0) light += glow(offset) * hue(hueOffset + acos(up) / pi);
    }
    return light * (1.0 - age / spark.lifetime);
}

void main() {
    vec2 point = (gl_FragCoord.xy - 0.5 * viewportSize) * viewHeight / viewportSize.y;
    int oldest = max(int((time - shell.lifetime - spark.lifetime) * launchRate), 0) + 1;
    vec3 light = vec3(0.0);
    for (int launch = oldest; launch <= int(time * launchRate); ++launch) {
        uint key = scramble(scramble(seed) + uint(launch));
        vec3 draw = random(~key);
        float lean = launchSpread * (2.0 * draw.x - 1.0);
        vec2 velocity = vec2(sin(lean), cos(lean)) * mix(shell.speed.x, shell.speed.y, draw.y);
        float age = time - float(launch) / launchRate;
        float rise = min(age, shell.lifetime);
        vec2 fromShell = point - (launchSite + velocity * reach(shell, rise) + fall(shell, rise));
        if (age < shell.lifetime) {
            light += glow(fromShell * 2.0 / shell.size);
        } else {
            light += burstLight(fromShell, age - rise, key, draw.z);
        }
    }
    color = vec4(light, 1.0);
}
