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

// Fog fades a colour toward a goal, which is what its blend needs to show nothing but fog. A vertex says how, so that
// no fragment has to look up its emitter or the camera.
varying float vClearness;
perSprite varying vec3 vFogGoal;
perSprite varying vec2 vFogWeights;  // These are 1 if alpha weighs the goal, and 1 if alpha fades too.

// Where the tint can be dimmed, the fragments have only this haze to add, which takes fewer interpolations.
varying vec3 vHaze;

// Gives a vertex's tint with the fog that it can hold, and leaves the rest to the fragments.
vec4 withFog(vec4 tint, float clearness) {
    bool takesColor = fogFade == fogToColor || fogFade == fogToStraightColor;
    vClearness = fogFade == fogNone ? 1.0 : clearness;
    vFogGoal = takesColor ? camera.fog.color : vec3(fogFade == fogToWhite);
    vFogWeights = vec2(fogFade == fogToColor, fogFade == fogToClear);
    vHaze = (1.0 - vClearness) * vFogGoal;
    return tintCanHoldFog && !fogsFragments ? vec4(tint.rgb * vClearness, tint.a) : tint;
}

vec4 fogged(vec4 color) {
    if (fogsFragments) {
        vec3 goal = vFogGoal * mix(1.0, color.a, vFogWeights.x);
        return vec4(mix(goal, color.rgb, vClearness), color.a * mix(1.0, vClearness, vFogWeights.y));
    }
    if (!tintCanHoldFog) return vec4(mix(vFogGoal * color.a, color.rgb, vClearness), color.a);
    if (mayBeHazy) color.rgb += vHaze * color.a;
    return color;
}
