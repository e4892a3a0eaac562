struct CapsuleCollider {
    vec3 from;
    vec3 to;
    float radius;
};

Contact contactOf(CapsuleCollider capsule, Probe at) {
    vec3 spine = capsule.to - capsule.from;
    vec3 away = at.position - capsule.from;
    return ballContact(away - spine * clamp(dot(away, spine) / max(dot(spine, spine), 1e-30f), 0.0f, 1.0f),
                       capsule.radius);
}
