// The host's fog, as the struct Fog of spindrift/view.hpp describes it.

// The share of a point's own colour that reaches the eye.
float clearnessAt(vec3 position) {
    const float greatestExponent = 60.0;
    const float leastRise = 1e-3;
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

// Fades a colour that is ready for the blend toward what that blend needs to show nothing but fog.
vec4 fogged(vec4 color, float clearness) {
    if (fogFade == fogNone) return color;
    vec4 hidden = vec4(vec3(0.0), color.a);
    if (fogFade == fogToColor) hidden.rgb = camera.fog.color * color.a;
    if (fogFade == fogToStraightColor) hidden.rgb = camera.fog.color;
    if (fogFade == fogToWhite) hidden.rgb = vec3(1.0);
    if (fogFade == fogToClear) hidden.a = 0.0;
    return color * clearness + hidden * (1.0 - clearness);
}
