// How a particle looks at its present age.

float sizeOf(Particle p) {
    float life = lifeFraction(p, secondsOf(p.age));
    ValueSettings ends = settings.look.size;
    float size = max(drawFrom(ends.start, sizeCurve, p.key, streamSize), 0.0f);
    if (sizeCurve.hasEnd)
        size = mix(size, max(drawFrom(ends.end, sizeCurve, p.key, streamSize + 1u), 0.0f), progressOf(sizeCurve, life));
    if (inheritsSize) size *= p.likeness.x;
    if ((modulated & modulatesSize) != 0) size *= modulationOf(modulatesSize, p, secondsOf(p.age), 0);
    return max(size * curveAt(sizeCurve, life), 0.0f);
}

// The circle of hues, which starts from red.
vec3 hueAt(float turns) {
    return clamp(abs(fract(turns + vec3(0.0f, 2.0f / 3.0f, 1.0f / 3.0f)) * 6.0f - 3.0f) - 1.0f, 0.0f, 1.0f);
}

// The colour sources that are settled at birth.
vec3 birthColor(uint key, uint parentKey, vec3 direction) {
    ColorSourceSettings source = settings.look.source;
    float offset = source.parentOffset * random(parentKey, streamColorOffset);
    if (colorSource == colorFromDirection) {
        float angle = atan(length(cross(direction, source.axis)), dot(direction, source.axis));
        float at = offset + source.span * 2.0f * angle / tau;
        if (colorSourceCurve.stops == 0) return hueAt(at);
        return vec3(gradientAt(colorSourceCurve, at == 1.0f ? at : fract(at)));
    }
    if (colorSource != colorFromPalette) return vec3(1.0f);
    int entry = int(fract(offset + source.span * random(key, streamPalette)) * float(colorSourceCurve.stops));
    return vec3(extraAt(colorSourceCurve.firstStop + min(entry, colorSourceCurve.stops - 1)));
}

// How far x lies from one end of an interval to the other. An empty interval gives a step.
float fractionOfInterval(float from, float to, float x) {
    return clamp((x - from) / (abs(to - from) > tinyLength ? to - from : tinyLength), 0.0f, 1.0f);
}

// The colour sources that follow the particle.
vec3 presentColor(Particle p, vec3 instanceOrigin) {
    ColorSourceSettings source = settings.look.source;
    if (colorSource == colorFromSpeed) {
        float at = fractionOfInterval(source.speeds.x, source.speeds.y, length(p.velocity));
        return vec3(gradientAt(colorSourceCurve, at));
    }
    if (colorSource != colorFromPosition) return vec3(1.0f);
    vec3 offset = p.position - instanceOrigin;
    return vec3(source.colorFromPlace * vec4(fractionOfInterval(source.boxMin.x, source.boxMax.x, offset.x),
                                             fractionOfInterval(source.boxMin.y, source.boxMax.y, offset.y),
                                             fractionOfInterval(source.boxMin.z, source.boxMax.z, offset.z), 1.0f));
}

// The result has straight alpha.
vec4 colorOf(Particle p, vec3 instanceOrigin) {
    float life = lifeFraction(p, secondsOf(p.age));
    vec3 tint = presentColor(p, instanceOrigin) * (isTinted ? unpackColor(p.tint) : vec3(1.0f));
    float opacity = valueAt(settings.look.opacity, opacityCurve, p.key, streamOpacity, life);
    if ((modulated & modulatesOpacity) != 0) opacity *= modulationOf(modulatesOpacity, p, secondsOf(p.age), 0);
    vec4 color = colorAt(settings.look.color, colorCurve, p.key, streamColor, life) * vec4(tint, opacity);
    if ((modulated & modulatesColor) != 0) color *= colorModulationOf(p);
    return color;
}

// The result is in turns.
float rotationOf(Particle p) {
    SplitNumber time = turningTime(p);
    float turns = valueAt(settings.look.rotation, rotationCurve, p.key, streamRotation, lifeFraction(p, joined(time)));
    if ((modulated & modulatesRotation) != 0) turns *= modulationOf(modulatesRotation, p, secondsOf(p.age), 0);
    if (inheritsRotation) turns += p.likeness.y;
    return turns + turnsAfter(randomIn(settings.look.spin, p.key, streamSpin), time);
}
