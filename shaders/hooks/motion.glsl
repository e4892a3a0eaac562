// Calls the birth and update hooks.
#include "hooks/interface.glsl"

Live liveOf(Particle p, uint age, float ago) {
    return Live(p.position, p.velocity, secondsOf(age), p.lifetime == foreverTicks ? 1e30 : secondsOf(p.lifetime),
                secondsOf(span.nowTicks) - ago, vec4(random2(p.key, drawHook), random2(p.key, drawHook + 2u)),
                settings.hookValues);
}

// A hook may shorten a life but not lengthen it: the scheduler has already planned when the record goes.
Particle changedTo(Particle p, Live before, Live after, uint age) {
    p.position = after.position;
    p.velocity = after.velocity;
    if (after.lifetime < before.lifetime) p.lifetime = min(max(ticksOf(after.lifetime), age), p.lifetime);
    return p;
}

Particle afterBirthHook(Particle p, float ago) {
#ifdef BIRTH_HOOK
    Live before = liveOf(p, 0u, ago);
    Live after = before;
    onBirth(after);
    p = changedTo(p, before, after, 0u);
#endif
    return p;
}

// For a particle that has just moved for these ticks, from `ago` seconds before the end of the step.
Particle afterUpdateHook(Particle p, uint ticks, float ago) {
#ifdef UPDATE_HOOK
    uint age = p.age + min(ticks, foreverTicks - 1u - p.age);
    Live before = liveOf(p, age, ago - secondsOf(ticks));
    Live after = before;
    onUpdate(after, secondsOf(min(ticks, span.motionTicks)));
    p = changedTo(p, before, after, age);
#endif
    return p;
}
