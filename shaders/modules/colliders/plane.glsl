struct PlaneCollider {
    vec3 point;
    vec3 normal;
};

// The plane's point may be far from the particle, so each is measured along the normal by itself.
Contact contactOf(PlaneCollider plane, Probe at) {
    float distance = dot(at.position, plane.normal) - dot(plane.point - at.anchor, plane.normal);
    return convexContact(distance, plane.normal, endless);
}

vec4 poseOf(PlaneCollider plane) {
    return vec4(plane.point, 0.0f);
}

Box landingOf(PlaneCollider plane, Box places, float side) {
    vec3 normal = side * plane.normal;
    vec3 lift = normal * max(dot(plane.point, normal) + boxSupport(places.least, places.greatest, -normal), 0.0f);
    return boxAround(places.least + lift, places.greatest + lift, 0.0f);
}
