struct SphereCollider {
    vec3 center;
    float radius;
};

Contact contactOf(SphereCollider sphere, Probe at) {
    return ballContact(offsetFrom(sphere.center, at), sphere.radius);
}

vec4 poseOf(SphereCollider sphere) {
    return vec4(sphere.center, sphere.radius);
}

Box landingOf(SphereCollider sphere, Box places, float side) {
    return boxAround(sphere.center, sphere.center, sphere.radius);
}
