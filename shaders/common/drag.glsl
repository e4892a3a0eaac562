// The exact solution of dv/dt = acceleration - drag v, for a constant acceleration and drag.

// The first and second integrals of e^(-drag t) over a time. The closed forms cancel to nothing in float32 when
// drag * time is small, so below 1/2 they come from the series of (x - 1 + e^-x) / x^2.
vec2 dragIntegrals(float drag, float time) {
    float x = drag * time;
    float once;
    float twice;
    if (x < 0.5f) {
        float tail = 1.0f / 120.0f + x * (-1.0f / 720.0f + x * (1.0f / 5040.0f - x * (1.0f / 40320.0f)));
        twice = 1.0f / 2.0f + x * (-1.0f / 6.0f + x * (1.0f / 24.0f - x * tail));
        once = 1.0f - x * twice;
    } else {
        once = (1.0f - exp(-x)) / x;
        twice = (1.0f - once) / x;
    }
    return vec2(once * time, twice * time * time);
}

// The seconds until drag and a downward acceleration have used up an upward speed. That is log(1 + x) / drag, which
// comes from its series near zero.
float timeToApex(float rise, float acceleration, float drag) {
    const float seriesLimit = 0.1f;
    if (rise <= 0.0f) return 0.0f;
    float dragless = min(rise / max(acceleration, tinyLength), endless);
    float x = drag * dragless;
    float series = 1.0f + x * (-1.0f / 2.0f + x * (1.0f / 3.0f + x * (-1.0f / 4.0f + x * (1.0f / 5.0f - x / 6.0f))));
    return acceleration <= 0.0f ? endless : dragless * (x < seriesLimit ? series : log(1.0f + x) / x);
}
