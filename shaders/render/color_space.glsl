// Effects are written in sRGB, so a target that holds light gets them through the sRGB transfer function of
// IEC 61966-2-1. A colour that is brighter than white keeps its hue, and its brightness counts as it is.
vec3 inTargetSpace(vec3 color) {
    if (!targetIsLinear) return color;
    float brightness = max(max(color.r, color.g), max(color.b, 1.0));
    vec3 encoded = color / brightness;
    vec3 curve = pow((encoded + 0.055) / 1.055, vec3(2.4));
    return brightness * mix(encoded / 12.92, curve, step(0.04045, encoded));
}
