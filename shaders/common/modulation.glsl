// The emitter's curves, each of which multiplies one number by a function of a time, a life or a speed.

// Notes the emitter's time at a particle's birth. `now` has that time and its period, as of these seconds after the
// moment at which the particle has its present age.
Particle withBirthTime(Particle p, vec2 now, float secondsAhead) {
    p.birthTime = vec2(now.x - secondsAhead - joined(timeSinceBirth(p, p.age)), now.y);
    return p;
}

// Where a particle is on a curve, at an age in seconds.
float placeOn(ModulationSettings curve, Particle p, float age) {
    // A birth at the very start of a period must not round to the end of the one before.
    const float allowance = 1e-4f;
    float time = p.birthTime.x;
    if (curve.driver == driverTime) time += age + float(epochsOf(p)) * secondsOf(ticksPerEpoch);
    if (p.birthTime.y > 0.0f) time -= p.birthTime.y * floor((time + allowance) / p.birthTime.y);
    float driver = curve.driver == driverLife    ? lifeFraction(p, age)
                   : curve.driver == driverSpeed ? length(p.velocity)
                                                 : time;
    return (driver - curve.range.x) / (curve.range.y - curve.range.x);
}

Curve stopsOf(ModulationSettings curve) {
    Curve stops;
    stops.hasEnd = stops.isUniform = false;
    stops.firstStop = int(curve.firstStop);
    stops.stops = int(curve.stops);
    stops.easing = easingLinear;
    return stops;
}

ModulationSettings modulationAt(uint index) {
    return loadModulationSettings(settings.parts.firstModulation + index * texelsOfModulationSettings);
}

// The product of the curves for one target. For forces, `force` says which one.
float modulationOf(int target, Particle p, float age, int force) {
    float product = 1.0f;
    for (uint i = 0u; i < settings.parts.modulations; ++i) {
        ModulationSettings curve = modulationAt(i);
        if (int(curve.target) == target && (curve.forces >> uint(force) & 1u) != 0u)
            product *= curveAt(stopsOf(curve), placeOn(curve, p, age));
    }
    return product;
}

vec4 colorModulationOf(Particle p) {
    vec4 product = vec4(1.0f);
    for (uint i = 0u; i < settings.parts.modulations; ++i) {
        ModulationSettings curve = modulationAt(i);
        if (int(curve.target) == modulatesColor)
            product *= gradientAt(stopsOf(curve), placeOn(curve, p, secondsOf(p.age)));
    }
    return product;
}
