// The named easings, in the order of the enumerators of Easing. Each is one of a few shapes that start slowly, run
// forward, backward or both ways from the middle. Penner, "Programming Macromedia Flash MX", 2002.

// The gap to the end of a fall that lands at 4/11 of the time, and then bounces to a quarter of each height.
float bounceAt(float t) {
    float x = 2.75f * t;
    float middle = x < 1.0f ? 0.0f : x < 2.0f ? 1.5f : x < 2.5f ? 2.25f : 2.625f;
    float halfWidth = x < 1.0f ? 1.0f : x < 2.0f ? 0.5f : x < 2.5f ? 0.25f : 0.125f;
    return halfWidth * halfWidth - (x - middle) * (x - middle);
}

float easedIn(int kind, float t) {
    const float overshoot = 1.70158f;  // With this, the back easing overshoots by a tenth.
    float growth = (exp2(10.0f * t) - 1.0f) / 1023.0f;
    if (kind == easingCubicIn || kind == easingCubicOut || kind == easingCubicInOut) return t * t * t;
    if (kind == easingSineIn || kind == easingSineOut || kind == easingSineInOut) return 1.0f - cos(0.25f * tau * t);
    if (kind >= easingExponentialIn && kind <= easingExponentialInOut) return growth;
    if (kind >= easingBackIn && kind <= easingBackInOut) return t * t * (t + overshoot * (t - 1.0f));
    if (kind == easingElasticOut) return growth * cos(tau * (1.0f - t) / 0.3f);
    if (kind == easingBounceOut) return bounceAt(1.0f - t);
    return t * t;
}

// Gives the share of a change that has been made when this share of its time has passed.
float eased(int kind, float t) {
    const int bothWays = 1 << easingQuadraticInOut | 1 << easingCubicInOut | 1 << easingSineInOut |
                         1 << easingExponentialInOut | 1 << easingBackInOut;
    const int backward = 1 << easingQuadraticOut | 1 << easingCubicOut | 1 << easingSineOut |
                         1 << easingExponentialOut | 1 << easingBackOut | 1 << easingElasticOut | 1 << easingBounceOut;
    if (kind == easingLinear || t <= 0.0f || t >= 1.0f) return t;
    if (kind == easingHold) return 0.0f;
    float part = (bothWays >> kind & 1) != 0 ? 0.5f : 1.0f;
    bool isBackward = part < 1.0f ? t > 0.5f : (backward >> kind & 1) != 0;
    float change = part * easedIn(kind, (isBackward ? 1.0f - t : t) / part);
    return isBackward ? 1.0f - change : change;
}
