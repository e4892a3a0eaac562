// The age at the end of the step of the span's nth birth. Fixed point makes it the same tick for any step length.
uint ageOfBirth(uint n) {
    if (n >= span.burstAt) {
        if (n - span.burstAt < span.burstCount) return span.burstAge;
        n -= span.burstCount;
    }
    uint borrow = n * span.periodFraction > span.firstAgeFraction ? 1u : 0u;
    uint later = n * span.period + multiplyHigh(n, span.periodFraction) + borrow;
    return span.firstAge - min(later, span.firstAge);
}

// The span's record at this index, at the end of the step.
Particle stepParticle(uint index) {
    if (index >= span.count) return nobody();
    uint key = keyOf(span.seed, span.firstId + index);
    Particle p;
    uint ticks;
    if (index < span.survivors) {
        ticks = span.stepTicks;
        p = loadParticle(span.source + index, key);
    } else {
        ticks = ageOfBirth(index - span.survivors);
        p = bear(key, secondsOf(ticks));
    }
    return advance(p, ticks);
}
