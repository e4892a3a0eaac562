// Red, green and blue in one word: nine bits each and a shared exponent, so that a colour may exceed 1.

uint packColor(vec3 color) {
    color = clamp(color, vec3(0.0f), vec3(65000.0f));
    // The factor carries a value that would round up to 512 into the next exponent.
    float brightest = max(max(color.x, color.y), max(color.z, 1.0f / 65536.0f)) * (1.0f + 1.0f / 512.0f);
    uint exponent = floatBitsToUint(brightest) >> 23u;
    uvec3 bits = uvec3(color * uintBitsToFloat((262u - exponent) << 23u) + 0.5f);
    return bits.x | (bits.y << 9u) | (bits.z << 18u) | ((exponent - 111u) << 27u);
}

vec3 unpackColor(uint word) {
    uvec3 bits = uvec3(word, word >> 9u, word >> 18u) & 511u;
    return vec3(bits) * uintBitsToFloat(((word >> 27u) + 103u) << 23u);
}
