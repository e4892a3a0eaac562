// A random number is a pure function of a particle's key and the property drawn. So nothing needs storing, no step
// length changes a draw, and no feature disturbs another's. The numbers below are part of what a seed means: a new
// property takes new ones.
const uint drawLifetime = 0u;
const uint drawSpeed = 1u;
const uint drawDirection = 2u;  // two
const uint drawShape = 4u;      // three
const uint drawChoice = 7u;     // two
const uint drawVelocity = 9u;   // three
const uint drawPulse = 12u;
const uint drawSpin = 13u;
// Two each, for the start and the end:
const uint drawDrag = 14u;
const uint drawOrbitSpeed = 16u;
const uint drawOrbitRadius = 18u;
const uint drawSize = 20u;
const uint drawColor = 22u;
const uint drawOpacity = 24u;
const uint drawRotation = 26u;
const uint drawRibbonWidth = 28u;
const uint drawRibbonColor = 30u;
const uint drawPalette = 32u;
const uint drawColorOffset = 33u;  // from the parent's key
const uint drawStagger = 34u;
const uint drawScatter = 35u;  // three
const uint drawTarget = 38u;   // the key of a morph's target n is hashed from this plus n

const uint drawTumble = 128u;  // six
const uint drawFrame = 134u;
const uint drawChannels = 136u;  // six
const uint drawForce = 144u;     // one for each force
const uint drawHook = 256u;      // and all above

// The PCG hash of Jarzynski and Olano, "Hash Functions for GPU Rendering", JCGT 9(3), 2020.
uint hash(uint x) {
    uint state = x * 747796405u + 2891336453u;
    uint word = ((state >> ((state >> 28u) + 4u)) ^ state) * 277803737u;
    return (word >> 22u) ^ word;
}

uint keyOf(uint seed, uint id) {
    return hash(hash(id) ^ seed);
}

uint randomBits(uint key, uint property) {
    return hash(key + property * 0x9e3779b9u);  // 2^32 over the golden ratio keeps the properties far apart
}

// Uniform in [0, 1), from the 24 bits that a float holds exactly.
float random(uint key, uint property) {
    return float(int(randomBits(key, property) >> 8u)) * (1.0f / 16777216.0f);
}

vec2 random2(uint key, uint property) {
    return vec2(random(key, property), random(key, property + 1u));
}

vec3 random3(uint key, uint property) {
    return vec3(random2(key, property), random(key, property + 2u));
}

// Exact when the range is a single number, which mix() is not.
float randomIn(vec2 range, uint key, uint property) {
    return range.x + (range.y - range.x) * random(key, property);
}

// The high word of a 64-bit product; GLSL 3.30 has no umulExtended.
uint multiplyHigh(uint a, uint b) {
    uint low = (a & 0xffffu) * (b & 0xffffu);
    uint middle = (a >> 16u) * (b & 0xffffu) + (low >> 16u);
    uint other = (a & 0xffffu) * (b >> 16u) + (middle & 0xffffu);
    return (a >> 16u) * (b >> 16u) + (middle >> 16u) + (other >> 16u);
}
