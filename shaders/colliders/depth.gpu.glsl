// Only what the camera sees is solid. This file is plain GLSL: CPU mode has no depth texture.
#include "scene.glsl"

struct DepthCollider {
    float thickness;
};

// The way to the next texel, on the side that stays on the same surface.
vec3 surfaceStep(ivec2 texel, vec3 point, ivec2 along) {
    vec4 after = scenePoint(texel + along);
    vec4 before = scenePoint(texel - along);
    float forward = after.w == 0.0 || after.xyz == point ? 1e30 : distance(after.xyz, point);
    float backward = before.w == 0.0 || before.xyz == point ? 1e30 : distance(before.xyz, point);
    return forward < backward ? after.xyz - point : point - before.xyz;
}

Contact contactOf(DepthCollider scene, Probe at) {
    Contact nothing = roughContact(1e9, vec3(0.0, 1.0, 0.0), 0.5 * scene.thickness);
    vec4 clip = camera.clipFromWorld * vec4(at.position, 1.0);
    if (camera.hasDepth == 0u || any(greaterThanEqual(abs(clip.xy), vec2(clip.w)))) return nothing;
    ivec2 texel = sceneTexel(clip);
    vec4 point = scenePoint(texel);
    if (point.w == 0.0) return nothing;

    vec3 towardEye = normalizeOr(camera.eye.xyz - camera.eye.w * point.xyz, vec3(0.0, 0.0, 1.0));
    vec3 normal = normalizeOr(
        cross(surfaceStep(texel, point.xyz, ivec2(1, 0)), surfaceStep(texel, point.xyz, ivec2(0, 1))), towardEye);
    normal = faceforward(normal, -towardEye, normal);
    float height = dot(at.position - point.xyz, normal);
    // Far behind a surface is behind the object, even where the surface is seen edge on.
    if (height < -scene.thickness || dot(point.xyz - at.position, towardEye) > 4.0 * scene.thickness) return nothing;
    return roughContact(height, normal, 0.5 * scene.thickness);
}
