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
// look up its emitter or the camera.
varying vec4 vFogColor;  // These are the colour that is added, and the share of the fragment's own that is left.
varying vec2 vFogAlpha;  // These are 1 if what is added is weighted by alpha, and the share of alpha that is left.

void describeFog(float clearness) {
    if (fogFade == fogNone) clearness = 1.0;
    bool takesColor = fogFade == fogToColor || fogFade == fogToStraightColor;
    vec3 goal = takesColor ? camera.fog.color : vec3(fogFade == fogToWhite);
    vFogColor = vec4((1.0 - clearness) * goal, clearness);
    vFogAlpha = vec2(fogFade == fogToColor, fogFade == fogToClear ? clearness : 1.0);
}

// Gives a vertex's tint with the fog that it can hold, and leaves any other to the fragments.
vec4 withFog(vec4 tint, float clearness) {
    describeFog(fogIsInTint() ? 1.0 : clearness);
    return fogIsInTint() ? vec4(tint.rgb * clearness, tint.a) : tint;
}

vec4 fogged(vec4 color) {
    return vec4(color.rgb * vFogColor.w + vFogColor.rgb * mix(1.0, color.a, vFogAlpha.x), color.a * vFogAlpha.y);
}
