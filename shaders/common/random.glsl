// A random number is a pure function of a particle's key and a stream, which names the property that is drawn. So
// nothing needs storing, no step length changes a number, and no feature disturbs another's. The streams are part of
// what a seed means, so they never change. A property that needs several numbers takes the streams after its first.
const uint streamLifetime = 0u;
const uint streamSpeed = 1u;
const uint streamDirection = 2u;
const uint streamShape = 4u;
const uint streamChoice = 7u;
const uint streamVelocity = 9u;
const uint streamPulse = 12u;
const uint streamSpin = 13u;
// Each of these values has one stream for its start and one for its end.
const uint streamDrag = 14u;
const uint streamOrbitSpeed = 16u;
const uint streamOrbitRadius = 18u;
const uint streamSize = 20u;
const uint streamColor = 22u;
const uint streamOpacity = 24u;
const uint streamRotation = 26u;
const uint streamRibbonWidth = 28u;
const uint streamRibbonColor = 30u;

const uint streamPalette = 32u;
const uint streamColorOffset = 33u;  // This one is drawn from the parent's key.
const uint streamStagger = 34u;
const uint streamScatter = 35u;
const uint streamMorphTarget = 38u;  // Each target of a morph has its own.
const uint streamTumble = 128u;
const uint streamFrame = 134u;
const uint streamChannels = 136u;
const uint streamForce = 144u;  // Each force has its own.
const uint streamChance = 160u;
const uint streamWait = 161u;
const uint streamProgress = 162u;
const uint streamProportions = 164u;
const uint streamBeam = 170u;
const uint streamSpriteSlide = 174u;
const uint streamMaskSlide = 176u;
const uint streamSpriteOffset = 178u;
const uint streamMaskOffset = 180u;
const uint streamErosion = 182u;
const uint streamHook = 256u;  // This and all later streams belong to hooks.

// The PCG hash of Jarzynski and Olano, "Hash Functions for GPU Rendering", JCGT 9(3), 2020.
uint hash(uint x) {
    uint state = x * 747796405u + 2891336453u;
    uint word = ((state >> ((state >> 28u) + 4u)) ^ state) * 277803737u;
    return (word >> 22u) ^ word;
}

uint keyOf(uint seed, uint id) {
    return hash(hash(id) ^ seed);
}

uint randomBits(uint key, uint stream) {
    const uint goldenStep = 0x9e3779b9u;  // 2^32 over the golden ratio keeps the streams far apart.
    return hash(key + stream * goldenStep);
}

// The result is uniform in [0, 1), and is made of the 24 bits that a float holds exactly.
float random(uint key, uint stream) {
    return float(int(randomBits(key, stream) >> 8u)) * (1.0f / 16777216.0f);
}

vec2 random2(uint key, uint stream) {
    return vec2(random(key, stream), random(key, stream + 1u));
}

vec3 random3(uint key, uint stream) {
    return vec3(random2(key, stream), random(key, stream + 2u));
}

vec4 random4(uint key, uint stream) {
    return vec4(random3(key, stream), random(key, stream + 3u));
}

// Unlike mix(), this is exact when the range is a single number.
float randomIn(vec2 range, uint key, uint stream) {
    return range.x + (range.y - range.x) * random(key, stream);
}

// The high word of a 64-bit product. GLSL 3.30 has no umulExtended.
uint multiplyHigh(uint a, uint b) {
    uint low = (a & 0xffffu) * (b & 0xffffu);
    uint middle = (a >> 16u) * (b & 0xffffu) + (low >> 16u);
    uint other = (a & 0xffffu) * (b >> 16u) + (middle & 0xffffu);
    return (a >> 16u) * (b >> 16u) + (middle >> 16u) + (other >> 16u);
}
