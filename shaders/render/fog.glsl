// The host's fog, as the struct Fog of spindrift/view.hpp describes it.

// The share of a point's own colour that reaches the eye.
float clearnessAt(vec3 position) {
    const float greatestExponent = 60.0;
    const float leastRise = 1e-3;
    if (exitsEarly && camera.fog.isClear != 0u) return 1.0;
    float depth = max(dot(camera.depthFromWorld, vec4(position, 1.0)), 0.0);
    float way = camera.fog.isPlanar != 0u ? depth : length(position);

    // The mean of an exponential density over the way is that at its lower end, times (1 - e^-rise) / rise.
    float startHeight = camera.eye.w == 0.0 ? position.y + depth * camera.screenFront.y : 0.0;
    float rise = max(camera.fog.heightFalloff * abs(position.y - startHeight), leastRise);
    float lowest = min(camera.fog.heightFalloff * (camera.fog.height - min(position.y, startHeight)), greatestExponent);
    float heightDensity = camera.fog.heightDensity * exp(lowest) * (1.0 - exp(-rise)) / rise;

    float opticalDepth =
        way * (camera.fog.density + heightDensity + camera.fog.squaredDensity * camera.fog.squaredDensity * way);
    return clamp(camera.fog.linear.x - camera.fog.linear.y * way, 0.0, 1.0) * exp(-min(opticalDepth, greatestExponent));
}

// Fog only dims light that is added, which a vertex can do for all its fragments.
bool fogIsInTint() {
    return fogFade == fogDims && !hasShadeHook;
}

// Fog fades a colour toward what its blend needs to show nothing but fog. A vertex says how, so that no fragment has to
// look up its emitter: x is the share that is left, y and z are those of the fog's colour with and without the
// fragment's alpha, and w is that of white or, where it is negative, that of the alpha which goes.
vec4 fogWeights(float clearness) {
    if (fogFade == fogNone) return vec4(1.0, 0.0, 0.0, 0.0);
    float toWhite = fogFade == fogToWhite ? 1.0 : fogFade == fogToClear ? -1.0 : 0.0;
    return vec4(clearness, (1.0 - clearness) * vec3(fogFade == fogToColor, fogFade == fogToStraightColor, toWhite));
}

vec4 fogged(vec4 color, vec4 weights) {
    vec3 hidden = camera.fog.color * (weights.y * color.a + weights.z) + max(weights.w, 0.0);
    return vec4(color.rgb * weights.x + hidden, color.a * (1.0 + min(weights.w, 0.0)));
}
