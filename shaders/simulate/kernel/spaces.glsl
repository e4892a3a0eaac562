// Where the instance, its emitter and its modules are during the step. "Sim" is simulation space, as StepFrame has it.

float fractionOfStepLeft(float timeLeft) {
    return min(timeLeft / secondsOf(max(item.stepTicks, 1u)), 1.0f);
}

// The transform into simulation space, from the instance's space if `isLocal` and otherwise from the anchored world.
mat4x3 simFromSpaceAt(uint isLocal, float timeLeft) {
    if (isLocal == frame.isLocal) return mat4x3(1.0f);
    return blendTransforms(frame.transformAfter, frame.transformBefore, fractionOfStepLeft(timeLeft));
}

mat4x3 simFromLocalAt(float timeLeft) {
    return simFromSpaceAt(1u, timeLeft);
}

// The direction in the instance that its transform turns into the normal of a transformed surface.
vec3 directionOfNormal(vec3 normal, float timeLeft) {
    mat4x3 transform = blendTransforms(frame.transformAfter, frame.transformBefore, fractionOfStepLeft(timeLeft));
    mat3 localFromWorld = mat3(frame.isLocal != 0u ? transform : inverseTransform(transform));
    return normalizeOr(localFromWorld * normalizeOr(normal * localFromWorld, vec3(0.0f)), normal);
}

vec3 instanceOrigin() {
    return frame.isLocal != 0u ? vec3(0.0f) : frame.transformAfter[3];
}

vec3 birthShiftAt(float timeLeft) {
    return frame.birthShiftAfter + (frame.birthShiftBefore - frame.birthShiftAfter) * fractionOfStepLeft(timeLeft);
}

// The emitter's place in the instance, which is exact for any moment of the step.
vec3 emitterPosition(float timeLeft) {
    if (!followsCircle) return settings.birth.position;
    vec2 arm = settings.birth.followRadius * unitCircle(frame.followTurn - settings.birth.followSpeed * timeLeft);
    return settings.birth.position + basisAround(settings.birth.followNormal) * vec3(arm, 0.0f);
}

Probe probeOf(Particle p, ModuleHeader header, mat4x3 moduleFromSim, float timeLeft) {
    vec3 emitter = simFromLocalAt(timeLeft) * vec4(emitterPosition(timeLeft), 1.0f) + birthShiftAt(timeLeft);
    Probe probe;
    probe.position = moduleFromSim * vec4(p.position, 1.0f);
    probe.emitter = moduleFromSim * vec4(emitter, 1.0f);
    probe.anchor = header.isLocal != 0u ? vec3(0.0f) : frame.anchor;
    probe.sceneAnchor = frame.sceneAnchor;
    probe.velocity = mat3(moduleFromSim) * p.velocity;
    probe.random = probe.seconds = 0.0f;
    probe.clock = splitNumber(0u, 0.0f);
    probe.wall = -1;
    return probe;
}

ShapeProbe shapeProbeOf(uint key, uint id) {
    ShapeProbe probe;
    probe.key = key;
    probe.ordinal = id + (item.seed >> 8u);
    probe.random = random3(key, streamShape);
    probe.place = probe.places = 0.0f;
    probe.stageSize = frame.stageSize;
    return probe;
}

// The shape is module 0, and the forces and then the colliders follow it.
ModuleHeader moduleHeader(int index) {
    return loadModuleHeader(uint(firstModule + index * int(texelsOfModuleHeader)));
}
