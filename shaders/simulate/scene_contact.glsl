// The host's depth buffer as a solid, for the depth collider.

// The vector to the point of a neighbouring texel, on the side that stays on the same surface, which is the nearer.
// Where both are about as near they are blended, so that a rounding of depth cannot switch the normal.
vec3 surfaceTangent(ivec2 texel, vec3 point, ivec2 along) {
    const float blendWidth = 0.1;  // A neighbour that is farther by this fraction of the mean distance has no weight.
    vec4 after = scenePoint(texel + along);
    vec4 before = scenePoint(texel - along);
    float forward = after.w == 0.0 || after.xyz == point ? endless : distance(after.xyz, point);
    float backward = before.w == 0.0 || before.xyz == point ? endless : distance(before.xyz, point);
    float weight = clamp(0.5 + (forward - backward) / (blendWidth * (forward + backward)), 0.0, 1.0);
    return (1.0 - weight) * (after.xyz - point) + weight * (point - before.xyz);
}

// The solid reaches `thickness` below a surface, and `depth` behind it along the line of sight.
Contact sceneContact(Probe at, float thickness, float depth) {
    Contact nothing = noContact(0.5 * thickness);
    vec3 position = at.position - (camera.origin - at.sceneAnchor);
    vec4 clip = camera.clipFromWorld * vec4(position, 1.0);
    if (camera.hasDepth == 0u || any(greaterThanEqual(abs(clip.xy), vec2(clip.w)))) return nothing;
    ivec2 texel = sceneTexel(clip);
    vec4 point = scenePoint(texel);
    if (point.w == 0.0) return nothing;

    vec3 towardEye = normalizeOr(camera.eye.xyz - camera.eye.w * point.xyz, vec3(0.0, 0.0, 1.0));
    vec3 normal = normalizeOr(
        cross(surfaceTangent(texel, point.xyz, ivec2(1, 0)), surfaceTangent(texel, point.xyz, ivec2(0, 1))), towardEye);
    normal = faceforward(normal, -towardEye, normal);
    float height = dot(position - point.xyz, normal);
    if (height < -thickness || dot(point.xyz - position, towardEye) > depth) return nothing;
    return roughContact(height, normal, 0.5 * thickness);
}
