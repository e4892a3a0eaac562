// The lights are plain texels. A compiler that saw an array of them would unroll the loop below for the most that
// there can be, and most views have none.
uvec4 fetchLight(uint index) {
    return texelsOfLights[index];
}

#pragma load PointLightSettings from fetchLight

// Lambert's law for the view's lights. A point light falls with the square of the distance, within a window that
// brings it to zero at its range. Karis, "Real Shading in Unreal Engine 4", SIGGRAPH 2013.
vec3 lightAt(vec3 position, vec3 normal) {
    const float leastSquaredDistance = 1e-2;
    vec3 sum = camera.ambient + camera.lightColor * max(dot(normal, camera.towardLight), 0.0);
    for (uint i = 0u; i < camera.pointLightCount; ++i) {
        PointLightSettings light = loadPointLightSettings(i * texelsOfPointLightSettings);
        vec3 toward = light.position - position;
        float squared = dot(toward, toward);
        float reach = squared * light.inverseSquaredRange;
        float window = clamp(1.0 - reach * reach, 0.0, 1.0);
        float cosine = max(dot(normal, normalizeOr(toward, normal)), 0.0);
        sum += light.color * (cosine * window * window / max(squared, leastSquaredDistance));
    }
    return sum;
}
