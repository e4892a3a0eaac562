// Calls the birth and update hooks. The assembler replaces callBirthHook and callUpdateHook with the user's function,
// where the emitter has one.
#include "hooks/interface.glsl"

void callBirthHook(inout Live particle) {}
void callUpdateHook(inout Live particle, float seconds) {}

// A hook sees the world's own coordinates, and not those about the anchor.
vec3 hookOrigin() {
    return frame.isLocal != 0u ? vec3(0.0) : frame.anchor;
}

Live liveOf(Particle p, uint age, float timeLeft) {
    const float immortalLifetime = 1e30;
    return Live(p.position + hookOrigin(), p.velocity, joined(timeSinceBirth(p, age)),
                livesForever(p) ? immortalLifetime : secondsOf(p.lifetime), secondsOf(frame.nowTicks) - timeLeft,
                random4(p.key, streamHook), settings.hookValues, p.hookData);
}

// A coordinate that the hook leaves alone keeps its precision. A hook may shorten a life but not lengthen it, since
// the scheduler has already planned when the record goes.
Particle withChanges(Particle p, Live before, Live after, uint age) {
    p.position = mix(after.position - hookOrigin(), p.position, equal(after.position, before.position));
    p.velocity = after.velocity;
    p.hookData = after.attributes;
    uint wanted = max(ticksOf(after.lifetime - joined(timeSinceBirth(p, 0u))), age);
    if (after.lifetime < before.lifetime && wanted < min(p.lifetime, leastImmortalLifetime)) {
        p.lifeAtCut = lifeFraction(p, secondsOf(age));
        p.ageAtCut = age;
        p.lifetime = wanted;
    }
    return p;
}

Particle afterBirthHook(Particle p, float timeLeft) {
    if (!hasBirthHook) return p;
    Live before = liveOf(p, 0u, timeLeft);
    Live after = before;
    callBirthHook(after);
    return withChanges(p, before, after, 0u);
}

// The particle has just moved for these ticks, starting `timeLeft` seconds before the end of the step.
Particle afterUpdateHook(Particle p, uint ticks, float timeLeft) {
    if (!hasUpdateHook) return p;
    uint age = agedBy(p.age, ticks);
    Live before = liveOf(p, age, timeLeft - secondsOf(ticks));
    Live after = before;
    callUpdateHook(after, secondsOf(ticks));
    return withChanges(p, before, after, age);
}
