// A sum of plane waves, each swinging at right angles to its direction of travel. Such a wave is the curl of another,
// so the sum has no divergence at all, where the curl of a lattice noise by differences has a little.
// Kraichnan, "Diffusion by a Random Velocity Field", Physics of Fluids 13(1), 1970.
struct CurlForce {
    float strength;
    float frequency;
    float roughness;
    float evolution;
    vec3 offset;
};

vec3 accelerationOf(CurlForce force, Probe at) {
    const int waves = 12;
    const float golden = 0.61803399f;
    vec3 place = force.frequency * (at.position - force.offset);
    vec3 sum = vec3(0.0f);
    float power = 0.0f;
    for (int i = 0; i < waves; ++i) {
        // Three octaves of four. The golden spiral spreads each octave's directions, and no two lengths are
        // commensurate, so the pattern never repeats.
        float n = float(i);
        float height = 1.0f - (float(i % 4) + 0.2f + 0.3f * float(i / 4)) / 2.0f;
        mat3 frame = frameAround(vec3(sqrt(1.0f - height * height) * unitCircle(n * golden), height));
        float wavenumber = exp2(float(i / 4) + 0.4f * fract(n * 0.7548777f) - 0.2f);
        float weight = i < 4 ? 1.0f : i < 8 ? force.roughness : force.roughness * force.roughness;

        // The time's part of the phase is in 2^-32 turns, so it wraps exactly with the clock.
        uint pace = uint(force.evolution * wavenumber * 65536.0f);
        float phase = wavenumber * dot(place, frame[2]) + float((at.ticks * pace) >> 8u) / 16777216.0f + n * n * golden;
        vec2 swing = unitCircle(phase);
        sum += weight * (swing.x * frame[0] + (i % 2 == 0 ? swing.y : -swing.y) * frame[1]);
        power += weight * weight;
    }
    return sum * (force.strength / sqrt(power));
}
