// Where the instance is during the step. A moment is named by `ago`, the seconds from it to the end of the step.

float shareOfStepLeft(float ago) {
    return min(ago / secondsOf(max(span.stepTicks, 1u)), 1.0f);
}

// "Here" is the space in which the records are.
mat4x3 hereFromLocalAt(float ago) {
    if (span.isLocal != 0u) return mat4x3(1.0f);
    return blendTransforms(span.transformAfter, span.transformBefore, shareOfStepLeft(ago));
}

// A vector of the world's, at mid-step.
vec3 fromWorld(vec3 v) {
    return span.isLocal != 0u ? 0.5f * (mat3(span.transformBefore) * v + mat3(span.transformAfter) * v) : v;
}

// For a force or a collider, which is in local space or in the world.
mat4x3 hereFromOwnAt(ElementSettings element, float ago) {
    if (element.isLocal == span.isLocal) return mat4x3(1.0f);
    return blendTransforms(span.transformAfter, span.transformBefore, shareOfStepLeft(ago));
}

vec3 instanceOrigin() {
    return span.isLocal != 0u ? vec3(0.0f) : span.transformAfter[3];
}

vec3 shiftAt(float ago) {
    return span.shiftAfter + (span.shiftBefore - span.shiftAfter) * shareOfStepLeft(ago);
}

// The emitter's own place in the instance, exact for any moment of the step.
vec3 emitterPosition(float ago) {
    if (!followsCircle) return settings.birth.position;
    vec2 arm = settings.birth.followRadius * unitCircle(span.followTurn - settings.birth.followSpeed * ago);
    return settings.birth.position + frameAround(settings.birth.followNormal) * vec3(arm, 0.0f);
}
