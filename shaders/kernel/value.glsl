// A curve is stored as a sum of ramps, so that it is exact and takes no search. A stop is (start, slope, rise) for a
// number; for a colour, the rise is a second texel.

float rampAt(vec4 stop, float t) {
    return clamp((t - stop.x) * stop.y, 0.0f, 1.0f);
}

float curveAt(Form form, float t) {
    float sum = form.stops == 0 ? 1.0f : 0.0f;
    for (int i = 0; i < form.stops; ++i) {
        vec4 stop = stopAt(form.firstStop + i);
        sum += rampAt(stop, t) * stop.z;
    }
    return sum;
}

vec4 gradientAt(Form form, float t) {
    vec4 sum = vec4(form.stops == 0 ? 1.0f : 0.0f);
    for (int i = 0; i < form.stops; ++i) {
        sum += rampAt(stopAt(form.firstStop + 2 * i), t) * stopAt(form.firstStop + 2 * i + 1);
    }
    return sum;
}

// One particle's value when it has lived this share of its life.
float valueAt(ValueSettings value, Form form, uint key, uint property, float life) {
    float drawn = randomIn(value.start, key, property);
    if (form.hasEnd) drawn = mix(drawn, randomIn(value.end, key, property + 1u), life);
    return drawn * curveAt(form, life);
}

vec4 randomColor(vec4 least, vec4 greatest, uint key, uint property) {
    vec4 shares = vec4(random(key, property));
    if (colorPerChannel && property - drawColor < 2u)
        shares = vec4(random3(key, drawChannels + 3u * (property - drawColor)), shares.w);
    vec4 drawn = mix(least, greatest, shares);
    return colorClamp == clampEnds ? clamp(drawn, 0.0f, 1.0f) : drawn;
}

vec4 colorAt(ColorSettings color, Form form, uint key, uint property, float life) {
    vec4 drawn = randomColor(color.startMin, color.startMax, key, property);
    if (form.hasEnd) drawn = mix(drawn, randomColor(color.endMin, color.endMax, key, property + 1u), life);
    drawn *= gradientAt(form, life);
    return colorClamp == clampResult ? clamp(drawn, 0.0f, 1.0f) : drawn;
}
