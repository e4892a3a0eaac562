// The field is a sum of plane waves, each swinging at right angles to its direction of travel. Such a wave is the curl
// of another, so the sum has no divergence at all, where the curl of a lattice noise by differences has a little.
// Kraichnan, "Diffusion by a Random Velocity Field", Physics of Fluids 13(1), 1970.
struct CurlForce {
    float strength;
    float frequency;
    float roughness;
    float evolution;
    vec3 offset;
};

const int curlWavesPerOctave = 4;
const int curlWaves = 3 * curlWavesPerOctave;

vec3 accelerationOf(CurlForce force, Probe at) {
    // Multiples of these two irrational numbers spread evenly over [0, 1), and independently of each other.
    const float inverseGoldenRatio = 0.61803399f;
    const float inversePlasticRatio = 0.7548777f;
    vec3 nearPlace = force.frequency * at.position;
    vec3 farPlace = force.frequency * (at.anchor - force.offset);
    vec3 sum = vec3(0.0f);
    float power = 0.0f;
    for (int i = 0; i < curlWaves; ++i) {
        // A golden spiral spreads each octave's directions over the sphere, from a height of its own. Wavenumbers are
        // jittered by up to a fifth of an octave so that no two are commensurate, and the pattern never repeats.
        int octave = i / curlWavesPerOctave;
        float n = float(i);
        float height = 1.0f - (float(i % curlWavesPerOctave) + 0.2f + 0.3f * float(octave)) / 2.0f;
        mat3 basis = basisAround(vec3(sqrt(1.0f - height * height) * unitCircle(n * inverseGoldenRatio), height));
        float wavenumber = exp2(float(octave) + 0.4f * fract(n * inversePlasticRatio) - 0.2f);
        float weight = octave == 0 ? 1.0f : octave == 1 ? force.roughness : force.roughness * force.roughness;

        // The anchor's and the time's parts of the phase lose their whole turns, so as not to swamp the particle's.
        float phase = wavenumber * dot(nearPlace, basis[2]) + fract(wavenumber * dot(farPlace, basis[2])) +
                      turnsAfter(wavenumber, at.clock) + n * n * inverseGoldenRatio;
        vec2 swing = unitCircle(phase);
        sum += weight * (swing.x * basis[0] + (i % 2 == 0 ? swing.y : -swing.y) * basis[1]);
        power += weight * weight;
    }
    return sum * (force.strength / sqrt(power));
}

float clockRateOf(CurlForce force) {
    return force.evolution;
}

// This is half of the longest wave, which carries most of the power.
float smoothLengthOf(CurlForce force) {
    return 0.5f / max(force.frequency, tinyLength);
}

// The sum is longest when all the waves are in phase and have one weight.
float greatestAcceleration(CurlForce force) {
    return sqrt(float(curlWaves)) * abs(force.strength);
}
