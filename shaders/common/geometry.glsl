// Vectors, angles and transforms.
//
// The files in common/, modules/ and simulate/kernel/ are compiled both as GLSL and, for bounds and CPU mode, as C++
// over glm. So they keep to what both languages allow: `f` suffixes, no swizzles, no `out` and no struct constructors.

const float tau = 6.28318530718f;
// Dividing by a length that is held above this gives a large number, but never an infinity.
const float tinyLength = 1e-20f;
const float tinySquare = 1e-30f;
// This stands for a time or a distance that nothing bounds.
const float endless = 1e20f;

// The cosine and sine of an angle in turns. GLSL promises no precision for its own, and hardware may be off by more
// than a slow orbit turns in a frame, so this folds the angle to an eighth of a turn and sums the Taylor series.
vec2 unitCircle(float turns) {
    float quarters = floor(4.0f * turns + 0.5f);
    float x = tau * (turns - 0.25f * quarters);
    float s = x * x;
    float cosine = 1.0f + s * (-1.0f / 2.0f + s * (1.0f / 24.0f + s * (-1.0f / 720.0f + s * (1.0f / 40320.0f))));
    float sine = x + x * s * (-1.0f / 6.0f + s * (1.0f / 120.0f + s * (-1.0f / 5040.0f + s * (1.0f / 362880.0f))));
    float quadrant = quarters - 4.0f * floor(0.25f * quarters);
    // Weights of 0 and 1 pick the quadrant. SwiftShader cannot compile a loop that has many copies of a branch here.
    float isOpposite = floor(0.5f * quadrant);
    float isOdd = quadrant - 2.0f * isOpposite;
    return (1.0f - 2.0f * isOpposite) * ((1.0f - isOdd) * vec2(cosine, sine) + isOdd * vec2(-sine, cosine));
}

// A time that may grow too large for a float to hold its fraction.
struct SplitNumber {
    uint whole;
    float fraction;
};

SplitNumber splitNumber(uint whole, float fraction) {
    SplitNumber number;
    number.whole = whole;
    number.fraction = fraction;
    return number;
}

float joined(SplitNumber number) {
    return float(number.whole) + number.fraction;
}

// The angle after turning at a rate for a time, up to whole turns. The product with the whole part is taken in units of
// 2^-32 turns, where overflow drops whole turns, so the angle is as precise after a month as after a second.
float turnsAfter(float rate, SplitNumber time) {
    uint turnsPerWhole = 2u * uint(fract(abs(rate)) * 2147483648.0f);
    float turns = float((turnsPerWhole * time.whole) >> 8u) / 16777216.0f;
    return (rate < 0.0f ? -turns : turns) + rate * time.fraction;
}

float cubeRoot(float x) {
    return x > 0.0f ? exp2(log2(x) / 3.0f) : 0.0f;
}

vec3 normalizeOr(vec3 v, vec3 fallback) {
    float squared = dot(v, v);
    return squared > tinySquare ? v / sqrt(squared) : fallback;
}

vec3 clampLength(vec3 v, float longest) {
    return v * min(longest / max(length(v), tinyLength), 1.0f);
}

// A unit vector in ten bits for each component, which holds it to a tenth of a degree. The word is never 0.
uint packDirection(vec3 direction) {
    uvec3 bits = uvec3(direction * 511.0f + 512.5f);
    return bits.x | (bits.y << 10u) | (bits.z << 20u);
}

vec3 unpackDirection(uint word) {
    return normalize(vec3(uvec3(word, word >> 10u, word >> 20u) & 1023u) - 512.0f);
}

// A unit vector as its place on an unfolded octahedron, in 16 bits for each coordinate. The axes come back exactly.
// Cigolle et al., "A Survey of Efficient Representations for Independent Unit Vectors", JCGT 3(2), 2014.
uint packNormal(vec3 normal) {
    vec2 at = vec2(normal) / max(abs(normal.x) + abs(normal.y) + abs(normal.z), tinyLength);
    if (normal.z < 0.0f) at = (1.0f - abs(vec2(at.y, at.x))) * (2.0f * step(0.0f, at) - 1.0f);
    uvec2 bits = uvec2(at * 32767.0f + 32767.5f);
    return bits.x | (bits.y << 16u);
}

vec3 unpackNormal(uint word) {
    vec2 at = (vec2(uvec2(word & 0xffffu, word >> 16u)) - 32767.0f) / 32767.0f;
    float z = 1.0f - abs(at.x) - abs(at.y);
    return normalize(vec3(at + min(z, 0.0f) * (2.0f * step(0.0f, at) - 1.0f), z));
}

// The part of v that is perpendicular to the unit vector n.
vec3 across(vec3 v, vec3 n) {
    return v - dot(v, n) * n;
}

// A right-handed basis whose third column is the unit vector n. For +z it is the identity.
// Duff et al., "Building an Orthonormal Basis, Revisited", JCGT 6(1), 2017.
mat3 basisAround(vec3 n) {
    float side = n.z >= 0.0f ? 1.0f : -1.0f;
    float a = -1.0f / (side + n.z);
    float b = n.x * n.y * a;
    return mat3(vec3(1.0f + side * n.x * n.x * a, side * b, -side * n.x), vec3(b, side + n.y * n.y * a, -n.y), n);
}

// The least rotation that takes one unit vector to another. For opposite ones it is half a turn about some axis.
mat3 rotationBetween(vec3 from, vec3 to) {
    const float leastSine = 1e-4f;
    vec3 hinge = cross(from, to);
    hinge = length(hinge) > leastSine ? normalize(hinge) : basisAround(from)[0];
    return mat3(hinge, to, cross(hinge, to)) * transpose(mat3(hinge, from, cross(hinge, from)));
}

// Maps a uniform pair evenly over the solid angle within `spread` turns of the unit vector `aim`.
vec3 sampleCone(vec3 aim, float spread, vec2 u) {
    float halfChord = unitCircle(0.5f * spread).y;
    float drop = 2.0f * halfChord * halfChord * u.x;  // This is 1 - cos, in a form that does not cancel.
    return basisAround(aim) * vec3(sqrt(max(drop * (2.0f - drop), 0.0f)) * unitCircle(u.y), 1.0f - drop);
}

// Maps a uniform number evenly over the directions within `spread` turns of `aim`, in the plane with this normal.
vec3 sampleFan(vec3 aim, vec3 normal, float spread, float u) {
    vec3 middle = normalizeOr(across(aim, normal), basisAround(normal)[0]);
    vec2 turn = unitCircle(spread * (2.0f * u - 1.0f));
    return turn.x * middle + turn.y * cross(normal, middle);
}

vec3 sampleSphere(vec2 u) {
    return sampleCone(vec3(0.0f, 0.0f, 1.0f), 0.5f, u);
}

// Blends an axis's direction and its length apart, so that a turning transform does not shrink halfway.
vec3 blendAxes(vec3 a, vec3 b, float fraction) {
    vec3 chord = a + (b - a) * fraction;
    float wanted = length(a) + (length(b) - length(a)) * fraction;
    return chord * (wanted / max(length(chord), tinyLength));
}

mat4x3 blendTransforms(mat4x3 a, mat4x3 b, float fraction) {
    return mat4x3(blendAxes(a[0], b[0], fraction), blendAxes(a[1], b[1], fraction), blendAxes(a[2], b[2], fraction),
                  a[3] + (b[3] - a[3]) * fraction);
}

// Turns about x, then y, then z.
mat3 eulerRotation(vec3 turns) {
    vec2 x = unitCircle(turns.x);
    vec2 y = unitCircle(turns.y);
    vec2 z = unitCircle(turns.z);
    return mat3(z.x, z.y, 0.0f, -z.y, z.x, 0.0f, 0.0f, 0.0f, 1.0f) *
           mat3(y.x, 0.0f, -y.y, 0.0f, 1.0f, 0.0f, y.y, 0.0f, y.x) *
           mat3(1.0f, 0.0f, 0.0f, 0.0f, x.x, x.y, 0.0f, -x.y, x.x);
}

// For a transform that has no inverse, the result takes everything to the origin.
mat4x3 inverseTransform(mat4x3 m) {
    mat3 axes = abs(determinant(mat3(m))) > tinySquare ? inverse(mat3(m)) : mat3(0.0f);
    return mat4x3(axes[0], axes[1], axes[2], -(axes * m[3]));
}
