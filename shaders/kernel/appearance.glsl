// How a particle looks at its present age.

float sizeOf(Particle p) {
    float life = lifeShare(p, secondsOf(p.age));
    float size = max(randomIn(settings.look.size.start, p.key, drawSize), 0.0f);
    if (sizeForm.hasEnd) size = mix(size, max(randomIn(settings.look.size.end, p.key, drawSize + 1u), 0.0f), life);
    return max(size * curveAt(sizeForm, life), 0.0f);
}

// The circle of hues, from red.
vec3 hueAt(float turns) {
    return clamp(abs(fract(turns + vec3(0.0f, 2.0f / 3.0f, 1.0f / 3.0f)) * 6.0f - 3.0f) - 1.0f, 0.0f, 1.0f);
}

// The colour sources that are settled at birth.
vec3 birthColor(uint key, uint parentKey, vec3 direction) {
    ColorSourceSettings source = settings.look.source;
    float offset = source.offset * random(parentKey, drawColorOffset);
    if (colorSource == colorFromDirection) {
        float angle = atan(length(cross(direction, source.origin)), dot(direction, source.origin));
        float at = offset + source.span * 2.0f * angle / tau;
        if (colorSourceForm.stops == 0) return hueAt(at);
        return vec3(gradientAt(colorSourceForm, at == 1.0f ? at : fract(at)));
    }
    if (colorSource != colorFromPalette) return vec3(1.0f);
    uint entry = uint(fract(offset + source.span * random(key, drawPalette)) * float(source.colors));
    return vec3(stopAt(colorSourceForm.firstStop + int(min(entry, source.colors - 1u))));
}

// Those that follow the particle.
vec3 presentColor(Particle p, vec3 origin) {
    ColorSourceSettings source = settings.look.source;
    if (colorSource == colorFromSpeed) {
        return vec3(gradientAt(colorSourceForm, clamp((length(p.velocity) - source.offset) * source.span, 0.0f, 1.0f)));
    }
    if (colorSource != colorFromPosition) return vec3(1.0f);
    vec3 place = clamp((p.position - origin - source.origin) * source.boxesPerUnit, 0.0f, 1.0f);
    return vec3(source.colorFromPlace * vec4(place, 1.0f));
}

// With straight alpha.
vec4 colorOf(Particle p, vec3 origin) {
    float life = lifeShare(p, secondsOf(p.age));
    vec3 tint = presentColor(p, origin) * (isTinted ? unpackColor(p.tint) : vec3(1.0f));
    float opacity = valueAt(settings.look.opacity, opacityForm, p.key, drawOpacity, life);
    return colorAt(settings.look.color, colorForm, p.key, drawColor, life) * vec4(tint, opacity);
}

// In turns.
float rotationOf(Particle p) {
    float age = secondsOf(p.age);
    return valueAt(settings.look.rotation, rotationForm, p.key, drawRotation, lifeShare(p, age)) +
           randomIn(settings.look.spin, p.key, drawSpin) * age;
}
