// Where the instance is during the step. A moment is named by `ago`, the seconds from it to the end of the step.

float shareOfStepLeft(float ago) {
    return min(ago / secondsOf(max(span.stepTicks, 1u)), 1.0f);
}

mat4x3 worldFromLocalAt(float ago) {
    return blendTransforms(span.worldFromLocalAfter, span.worldFromLocalBefore, shareOfStepLeft(ago));
}

vec3 shiftAt(float ago) {
    return span.shiftAfter + (span.shiftBefore - span.shiftAfter) * shareOfStepLeft(ago);
}
