// Effects are written in sRGB. For a target that holds light, a colour brighter than white keeps its hue, and its
// brightness counts as it is.
vec3 forTarget(vec3 color) {
#ifdef LINEAR_TARGET
    float brightness = max(max(color.r, color.g), max(color.b, 1.0));
    vec3 encoded = color / brightness;
    vec3 curve = pow((encoded + 0.055) / 1.055, vec3(2.4));
    color = brightness * mix(encoded / 12.92, curve, step(0.04045, encoded));
#endif
    return color;
}
