// A morph prescribes the position from the instance's progress alone, so it is the same after any steps.

// The eased share of the way, and its derivative.
vec2 ease(float t) {
    float near = min(t, 1.0f - t);  // to either end
    vec2 nearEnd = vec2(2.0f * near * near, 4.0f * near);
    if (easing == easingLinear) return vec2(t, 1.0f);
    if (easing == easingQuadraticIn) return vec2(t * t, 2.0f * t);
    if (easing == easingQuadraticOut) return vec2(t * (2.0f - t), 2.0f - 2.0f * t);
    if (easing == easingCubicInOut) nearEnd = vec2(4.0f * near, 12.0f) * near * near;
    if (easing == easingSineInOut) nearEnd = vec2(0.5f, 0.0f) + vec2(-0.5f, 0.25f * tau) * unitCircle(0.5f * near);
    return vec2(t < 0.5f ? nearEnd.x : 1.0f - nearEnd.x, nearEnd.y);
}

Spot onTarget(uint target, uint key, uint id) {
    return onSource(target, randomBits(key, drawTarget + target), id);
}

// Puts a particle where it belongs `ago` seconds before the end of the step.
Particle morph(Particle p, uint id, float ago) {
    MorphSettings m = settings.motion.morph;
    // The span has the leg at the end of the step. A birth or a death may have come on an earlier one.
    float share = span.morphShare - span.morphRate * ago;
    uint legsBack = ago > 0.0f ? uint(max((1.0f - share) / m.leg, 0.0f)) : 0u;
    uint target = legsBack > 0u ? (span.morphFrom + m.targets - legsBack % m.targets) % m.targets : span.morphFrom;
    Spot from = onTarget(target, p.key, id);
    Spot to = onTarget(target + 1u == m.targets ? 0u : target + 1u, p.key, id);
    vec3 swing = m.scatter * random(p.key, drawScatter) *
                 withinCone(vec3(0.0f, 0.0f, 1.0f), 0.5f, random2(p.key, drawScatter + 1u));

    float own = (share + float(legsBack) * m.leg - m.stagger * random(p.key, drawStagger)) / (1.0f - m.stagger);
    vec2 eased = ease(clamp(own, 0.0f, 1.0f));
    float pace = own > 0.0f && own < 1.0f ? eased.y * span.morphRate / (1.0f - m.stagger) : 0.0f;
    vec3 offset = mix(from.offset, to.offset, eased.x) + 4.0f * eased.x * (1.0f - eased.x) * swing;

    mat4x3 hereFromLocal = hereFromLocalAt(ago);
    p.position = hereFromLocal * vec4(settings.birth.position + offset, 1.0f);
    p.velocity = mat3(hereFromLocal) * (pace * (to.offset - from.offset + (4.0f - 8.0f * eased.x) * swing));
    if (isTinted) {
        vec3 color =
            birthColor(p.key, span.seed, normalizeOr(onTarget(0u, p.key, id).outward, settings.birth.direction));
        p.tint = packColor(color * mix(from.color, to.color, eased.x));
    }
    if (hasOrbit) p = turn(p, pivotAt(ago), p.bearing);
    return p;
}
