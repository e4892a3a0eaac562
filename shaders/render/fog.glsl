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

// Fog dims a colour, and adds a haze of what its blend needs to show nothing but fog. A vertex says how, so that no
// fragment has to look up its emitter or the camera. Most looks are dimmed through their tint, and need only the haze.
varying vec3 vHaze;
varying vec3 vFogShares;  // These are what is left of the colour and of alpha, and 1 if alpha weighs the haze.

// Gives a vertex's tint with the fog that it can hold, and leaves the rest to the fragments.
vec4 withFog(vec4 tint, float clearness) {
    if (fogFade == fogNone) clearness = 1.0;
    bool takesColor = fogFade == fogToColor || fogFade == fogToStraightColor;
    vHaze = (1.0 - clearness) * (takesColor ? camera.fog.color : vec3(fogFade == fogToWhite));
    vFogShares = vec3(clearness, fogFade == fogToClear ? clearness : 1.0, fogFade == fogToColor);
    return fogsFragments ? tint : vec4(tint.rgb * clearness, tint.a);
}

vec4 fogged(vec4 color) {
    if (fogsFragments) return color * vFogShares.xxxy + vec4(vHaze * mix(1.0, color.a, vFogShares.z), 0.0);
    return mayBeHazy ? vec4(color.rgb + vHaze * color.a, color.a) : color;
}
