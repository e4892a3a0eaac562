// Red, green and blue in one word, laid out as GL's RGB9_E5: nine bits each and a shared exponent, so that a colour may
// exceed 1.

const uint floatMantissaBits = 23u;
const uint floatBias = 127u;
const uint channelBits = 9u;
const uint leastPackedExponent = floatBias - 16u;

uint packColor(vec3 color) {
    const float brightestPacked = 65000.0f;
    color = clamp(color, vec3(0.0f), vec3(brightestPacked));
    // The factor carries a value that would round up to 512 into the next exponent.
    float brightest = max(max(color.x, color.y), max(color.z, 1.0f / 65536.0f)) * (1.0f + 1.0f / 512.0f);
    uint exponent = floatBitsToUint(brightest) >> floatMantissaBits;
    float stepsPerUnit = uintBitsToFloat((2u * floatBias + channelBits - 1u - exponent) << floatMantissaBits);
    uvec3 bits = uvec3(color * stepsPerUnit + 0.5f);
    return bits.x | (bits.y << 9u) | (bits.z << 18u) | ((exponent - leastPackedExponent) << 27u);
}

vec3 unpackColor(uint word) {
    uvec3 bits = uvec3(word, word >> 9u, word >> 18u) & 511u;
    uint exponent = (word >> 27u) + leastPackedExponent - (channelBits - 1u);
    return vec3(bits) * uintBitsToFloat(exponent << floatMantissaBits);
}
