// How a particle looks at its present age.

float sizeOf(Particle p) {
    return max(valueAt(settings.look.size, sizeForm, p.key, drawSize, lifeShare(p, secondsOf(p.age))), 0.0f);
}

// With straight alpha.
vec4 colorOf(Particle p) {
    float life = lifeShare(p, secondsOf(p.age));
    vec4 color = colorAt(settings.look.color, colorForm, p.key, drawColor, life);
    color.w *= valueAt(settings.look.opacity, opacityForm, p.key, drawOpacity, life);
    return color;
}

// In turns.
float rotationOf(Particle p) {
    float age = secondsOf(p.age);
    return valueAt(settings.look.rotation, rotationForm, p.key, drawRotation, lifeShare(p, age)) +
           randomIn(settings.look.spin, p.key, drawSpin) * age;
}
