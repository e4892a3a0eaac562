// A capacity pushes out the oldest particle at the instant of each birth beyond it. A parent stays through that step
// with its life cut short, so that its children and its ribbon are the same for steps of any length.

// The ticks from this record's displacement to the end of the step, or foreverTicks if that is not in this step.
uint ticksSinceDisplacement(uint id) {
    uint nth = id - frame.firstDisplaced;
    if (!isParent || nth >= frame.displacedCount) return foreverTicks;
    uint first = 0u;
    for (uint runs = frame.displacingRuns; runs > 1u; runs -= runs / 2u) {
        uint middle = first + runs / 2u;
        if (loadDisplacingRun(frame.firstDisplacingRun + middle * texelsOfDisplacingRun).first <= nth) first = middle;
    }
    DisplacingRun run = loadDisplacingRun(frame.firstDisplacingRun + first * texelsOfDisplacingRun);
    return min(ageInRun(run.ages, (nth - run.first) / run.recordsPerBirth), item.stepTicks);
}

// Ends a life at the particle's present age, and then lets the rest of the step pass.
Particle displaced(Particle p, uint ticksLeft) {
    // Children must see the death even if it falls at the very start of the step.
    if (isAlive(p)) p.firstAgeInStep = min(p.firstAgeInStep, p.age);
    p.lifetime = min(p.lifetime, p.age);
    p.age = agedBy(p.age, ticksLeft);
    if (waits) p.wait = 0u;
    return p;
}
