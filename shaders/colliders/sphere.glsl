struct SphereCollider {
    vec3 center;
    float radius;
};

Contact contactOf(SphereCollider sphere, Probe at) {
    return ballContact(at.position - sphere.center, sphere.radius);
}
