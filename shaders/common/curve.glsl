// Values that differ between particles and change over a life. A curve is evaluated as a sum of
// ramps, one from each stop to the next, which is exact and takes no search.

vec4 extraAt(int index) {
    return uintBitsToFloat(fetchExtra(uint(index)));
}

// Two stops in one place make a jump.
float rampBetween(float start, float end, float t) {
    const float narrowestRamp = 1e-7f;
    return clamp((t - start) / max(end - start, narrowestRamp), 0.0f, 1.0f);
}

// The weight of a stop's change from the one before, when the curve is this far between them.
float weightOfStop(float easingOfStop, float along) {
    if (!hasEasing) return along;
    return eased(int(easingOfStop), along);
}

// A curve with no stops is 1 everywhere.
float curveAt(Curve curve, float t) {
    float sum = curve.stops == 0 ? 1.0f : 0.0f;
    vec4 last = vec4(0.0f);
    for (int i = 0; i < curve.stops; ++i) {
        vec4 stop = extraAt(curve.firstStop + i);
        float along = i == 0 ? 1.0f : rampBetween(last.x, stop.x, t);
        float rise = stop.y - last.y;
        if (hasEasing && stop.w != noTangent) {
            // This is the cubic that leaves with the slope z and arrives with the slope w.
            vec2 bulges = vec2(stop.z, stop.w) * (stop.x - last.x) - rise;
            sum += along * (rise + (1.0f - along) * ((1.0f - along) * bulges.x - along * bulges.y));
        } else {
            sum += weightOfStop(stop.z, along) * rise;
        }
        last = stop;
    }
    return sum;
}

vec4 gradientAt(Curve curve, float t) {
    vec4 sum = vec4(curve.stops == 0 ? 1.0f : 0.0f);
    float lastPlace = 0.0f;
    vec4 lastColor = vec4(0.0f);
    for (int i = 0; i < curve.stops; ++i) {
        vec4 place = extraAt(curve.firstStop + 2 * i);
        vec4 color = extraAt(curve.firstStop + 2 * i + 1);
        sum += weightOfStop(place.z, i == 0 ? 1.0f : rampBetween(lastPlace, place.x, t)) * (color - lastColor);
        lastPlace = place.x;
        lastColor = color;
    }
    return sum;
}

// How far a value has come from its start to its end.
float progressOf(Curve curve, float life) {
    if (!hasEasing) return life;
    return eased(curve.easing, life);
}

// One particle's draw from an end of a value.
float drawFrom(vec2 range, Curve curve, uint key, uint stream) {
    return curve.isUniform ? range.x : randomIn(range, key, stream);
}

// One particle's value when it has lived this fraction of its life.
float valueAt(ValueSettings value, Curve curve, uint key, uint stream, float life) {
    float drawn = drawFrom(value.start, curve, key, stream);
    if (curve.hasEnd) drawn = mix(drawn, drawFrom(value.end, curve, key, stream + 1u), progressOf(curve, life));
    return drawn * curveAt(curve, life);
}

vec4 drawColor(vec4 least, vec4 greatest, Curve curve, uint key, uint stream) {
    vec4 fractions = vec4(random(key, stream));
    if (colorPerChannel && stream - streamColor < 2u)
        fractions = vec4(random3(key, streamChannels + 3u * (stream - streamColor)), fractions.w);
    vec4 drawn = curve.isUniform ? least : mix(least, greatest, fractions);
    return colorClamp == clampEnds ? clamp(drawn, 0.0f, 1.0f) : drawn;
}

vec4 colorAt(ColorSettings color, Curve curve, uint key, uint stream, float life) {
    vec4 drawn = drawColor(color.startMin, color.startMax, curve, key, stream);
    if (curve.hasEnd)
        drawn = mix(drawn, drawColor(color.endMin, color.endMax, curve, key, stream + 1u), progressOf(curve, life));
    drawn *= gradientAt(curve, life);
    return colorClamp == clampResult ? clamp(drawn, 0.0f, 1.0f) : drawn;
}
