struct CapsuleCollider {
    vec3 from;
    vec3 to;
    float radius;
};

Contact contactOf(CapsuleCollider capsule, Probe at) {
    vec3 spine = capsule.to - capsule.from;
    vec3 away = offsetFrom(capsule.from, at);
    float along = clamp(dot(away, spine) / max(dot(spine, spine), tinySquare), 0.0f, 1.0f);
    return ballContact(away - spine * along, capsule.radius);
}

vec4 poseOf(CapsuleCollider capsule) {
    return vec4(0.5f * (capsule.from + capsule.to), capsule.radius);
}

Box landingOf(CapsuleCollider capsule, Box places, float side) {
    return boxAround(capsule.from, capsule.to, capsule.radius);
}
