// A record is two texels, and then only the optional ones that the emitter's features need. Everything travels as
// integers, which no driver rounds or flushes.
uvec4 recordTexel(Outcome outcome, int texel) {
    Particle p = outcome.particle;
    if (texel == 0) return uvec4(floatBitsToUint(p.position), p.age);
    if (texel == 1) return uvec4(floatBitsToUint(p.velocity), p.lifetime);
    if (texel == traitsTexel) return uvec4(p.key, floatBitsToUint(p.bearing), p.tint, outcome.freshFrom);
    if (texel == paceTexel) return uvec4(floatBitsToUint(outcome.end.pace), packColor(outcome.end.color));
    if (texel == shadeTexel) {
        vec4 color = colorOf(p, instanceOrigin());
        return uvec4(floatBitsToUint(vec2(sizeOf(p), color.w)), packColor(vec3(color)), 0u);
    }
    if (texel == impactTexel) return uvec4(floatBitsToUint(p.impact.position), p.impact.age);
    if (texel == impactTexel + 1) return uvec4(floatBitsToUint(p.impact.pace), p.impact.number);
    if (texel == pathTexel) return uvec4(floatBitsToUint(outcome.start.position), 0u);
    return uvec4(floatBitsToUint(outcome.start.pace), packColor(outcome.start.color));
}
