// A morph prescribes the position from the instance's progress alone, so it is the same after any steps.

// Gives the eased fraction of the way, and its derivative.
vec2 ease(float t) {
    float fromEnd = min(t, 1.0f - t);
    vec2 nearEnd = vec2(2.0f * fromEnd * fromEnd, 4.0f * fromEnd);
    if (easing == easingLinear) return vec2(t, 1.0f);
    if (easing == easingQuadraticIn) return vec2(t * t, 2.0f * t);
    if (easing == easingQuadraticOut) return vec2(t * (2.0f - t), 2.0f - 2.0f * t);
    if (easing == easingCubicInOut) nearEnd = vec2(4.0f * fromEnd, 12.0f) * fromEnd * fromEnd;
    if (easing == easingSineInOut) nearEnd = vec2(0.5f, 0.0f) + vec2(-0.5f, 0.25f * tau) * unitCircle(0.5f * fromEnd);
    return vec2(t < 0.5f ? nearEnd.x : 1.0f - nearEnd.x, nearEnd.y);
}

ShapeSample sampleTarget(uint target, uint key, uint id) {
    Source source = loadSource(settings.motion.morph.firstTarget + target * texelsOfSource);
    ShapeProbe probe = shapeProbeOf(randomBits(key, streamMorphTarget + target), id);
    if (!morphsSurfaces) return sampleVertices(source, probe);
    return sampleSource(source, probe);
}

// Puts a particle where it belongs at a moment of the step.
Particle morph(Particle p, uint id, float timeLeft) {
    MorphSettings m = settings.motion.morph;
    // The frame has the leg that is under way at the step's end. A birth or a death may have come on an earlier one.
    float fraction = frame.morphFraction - frame.morphRate * timeLeft;
    uint legsBack = timeLeft > 0.0f ? uint(max((1.0f - fraction) / frame.morphLeg, 0.0f)) : 0u;
    uint target = legsBack > 0u ? (frame.morphFrom + m.targets - legsBack % m.targets) % m.targets : frame.morphFrom;
    ShapeSample from = sampleTarget(target, p.key, id);
    ShapeSample to = sampleTarget(target + 1u == m.targets ? 0u : target + 1u, p.key, id);
    vec3 swing = m.scatter * random(p.key, streamScatter) * sampleSphere(random2(p.key, streamScatter + 1u));

    float delay = m.stagger * random(p.key, streamStagger);
    float own = (fraction + float(legsBack) * frame.morphLeg - delay) / (1.0f - m.stagger);
    vec2 eased = ease(clamp(own, 0.0f, 1.0f));
    float rate = own > 0.0f && own < 1.0f ? eased.y * frame.morphRate / (1.0f - m.stagger) : 0.0f;
    vec3 offset = mix(from.offset, to.offset, eased.x) + 4.0f * eased.x * (1.0f - eased.x) * swing;

    mat4x3 simFromLocal = simFromLocalAt(timeLeft);
    p.position = simFromLocal * vec4(settings.birth.position + offset, 1.0f);
    p.velocity = mat3(simFromLocal) * (rate * (to.offset - from.offset + (4.0f - 8.0f * eased.x) * swing));
    if (isTinted) {
        vec3 direction = normalizeOr(sampleTarget(0u, p.key, id).outward, settings.birth.direction);
        p.tint = packColor(birthColor(p.key, item.seed, direction) * mix(from.color, to.color, eased.x));
    }
    if (hasOrbit) p = rotateAboutOrbit(p, orbitFrameAt(timeLeft), p.orbitAngle);
    return p;
}
