// The parts of a Material, as spindrift/material.hpp describes them. The same code shades sprites, meshes and bands.

uniform highp sampler2D maskTexture;
uniform highp sampler2D sceneColor;

MaterialSettings material() {
    return loadMaterialSettings(settings.parts.material);
}

// Takes a place on the surface into a texture. The result has not been wrapped, so that its derivatives hold.
Footprint mapped(Footprint at, MappingSettings mapping, vec2 offset) {
    if (hasPolarMapping && mapping.isPolar != 0u) {
        vec2 arm = vec2(2.0, -2.0) * (at.uv - 0.5);
        float radius = max(length(arm), leastDivisor);
        vec2 angleGradient = vec2(-arm.y, -arm.x) * (2.0 / (tau * radius * radius));
        vec2 radiusGradient = vec2(arm.x, -arm.y) * (2.0 / radius);
        mat2 gradients = mat2(angleGradient, radiusGradient);
        at = Footprint(vec2(fract(atan(arm.y, arm.x + leastDivisor) / tau), radius), at.alongX * gradients,
                       at.alongY * gradients);
    }
    mat2 scale = mat2(mapping.tiling.x, 0.0, mapping.tiling.x * mapping.twist, mapping.tiling.y);
    return Footprint(scale * at.uv + offset, scale * at.alongX, scale * at.alongY);
}

// The share of a pixel that lies on the texture. Where a texture does not repeat, the surface is clear beyond it.
float coverageOf(Footprint at, MappingSettings mapping) {
    vec2 inside = clamp(min(at.uv, 1.0 - at.uv) / (abs(at.alongX) + abs(at.alongY) + leastDivisor) + 0.5, 0.0, 1.0);
    return mapping.repeats != 0u ? 1.0 : inside.x * inside.y;
}

vec4 maskAt(Footprint at) {
    MappingSettings mapping = material().maskMapping;
    at = mapped(at, mapping, vMappingOffsets.zw);
    // The mask's own sampler repeats, so that its filter reaches across the seam.
    vec2 inset = mapping.repeats != 0u ? vec2(-endless) : 0.5 / vec2(textureSize(maskTexture, 0));
    vec4 mask = textureGrad(maskTexture, clamp(at.uv, inset, 1.0 - inset), at.alongX, at.alongY);
    return vec4(mask.r * coverageOf(at, mapping), mask.gba);
}

// The mask's red and green as a vector on the surface, with v up.
vec2 pushOf(vec4 mask) {
    const float middle = 128.0 / 255.0;
    return 2.0 * (mask.rg - middle);
}

vec4 throughGradientMap(vec4 color) {
    const float srgbGamma = 2.2;
    vec4 straight = straightened(color);
    float brightness = dot(straight.rgb, vec3(0.2126, 0.7152, 0.0722));
    if (targetIsLinear) brightness = pow(max(brightness, leastDivisor), 1.0 / srgbGamma);
    vec4 mappedColor = gradientAt(gradientMapCurve, brightness * straight.a);
    return multiplied(vec4(inTargetSpace(mappedColor.rgb), mappedColor.a * straight.a));
}

// The threshold starts below zero by the softness and the edge, so that an amount of 0 shows neither.
vec4 eroded(vec4 color, float height) {
    MaterialSettings m = material();
    float softness = max(m.erosionSoftness, leastDivisor);
    float above = height - mix(-softness - m.edge, 1.0, vErosion);
    float onEdge = m.edge > 0.0 ? m.edgeColor.a * clamp((softness + m.edge - above) / softness, 0.0, 1.0) : 0.0;
    color.rgb = mix(color.rgb, inTargetSpace(m.edgeColor.rgb) * (isPremultiplied() ? color.a : 1.0), onEdge);
    return faded(color, clamp(above / softness, 0.0, 1.0));
}

// The sprite under its mapping, mask, gradient map and erosion, in the particle's colour.
vec4 materialColor(Footprint at, vec4 mask) {
    MaterialSettings m = material();
    float coverage = 1.0;
    if (mapsSprite) {
        at = mapped(at, m.spriteMapping, vMappingOffsets.xy);
        if (hasMask) at.uv += m.warp * vec2(1.0, -1.0) * pushOf(mask);
        coverage = coverageOf(at, m.spriteMapping);
        if (m.spriteMapping.repeats != 0u) at.uv = fract(at.uv);
    }
    vec4 color = spriteColor(at);
    float height = hasMask ? mask.r : color.a;
    if (hasGradientMap) color = throughGradientMap(color);
    if (hasMask) coverage *= mix(1.0, mask.r, m.maskOpacity);
    color = faded(color * vTint, coverage);
    if (erodes) color = eroded(color, height);
    return color;
}

vec4 withRim(vec4 color) {
    MaterialSettings m = material();
    vec3 towardEye = normalizeOr(camera.eye.xyz - camera.eye.w * worldPosition(), camera.screenFront);
    float cosine = min(abs(dot(normalizeOr(surfaceNormal(), towardEye), towardEye)), 1.0 - leastDivisor);
    float rim = pow(1.0 - cosine, m.rimPower);

    // A mesh has its rim whatever its pattern, and a sprite only where it is opaque.
    float light = rim * m.rimColor.a * (isMesh ? vTint.a : color.a);
    color = faded(color, mix(m.centerOpacity, 1.0, rim));
    return vec4(color.rgb + inTargetSpace(m.rimColor.rgb) * light, max(color.a, light));
}

float nearness() {
    vec2 distances = material().nearFade;
    return rampBetween(distances.x, distances.y, dot(camera.depthFromWorld, vec4(worldPosition(), 1.0)));
}

// The displacement fades with the surface's opacity, so that it has no visible edge.
vec4 overDistortedScene(vec4 color, vec4 mask) {
    MaterialSettings m = material();
    vec3 normal = surfaceNormal();
    vec2 push = hasMask ? pushOf(mask) : vec2(dot(normal, camera.screenRight), dot(normal, camera.screenTop));
    vec4 clip = camera.clipFromWorld * vec4(worldPosition(), 1.0);
    vec2 place = (clip.xy + push * (m.distortion * color.a) * camera.clipPerUnit) / clip.w;
    vec4 behind = vec4(textureLod(sceneColor, 0.5 * place + 0.5, 0.0).rgb, 1.0) * color.a;
    return mix(camera.hasColor != 0u ? behind : vec4(0.0), color, m.distortionOpacity);
}
