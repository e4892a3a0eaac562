struct PlaneCollider {
    vec3 point;
    vec3 normal;
};

Contact contactOf(PlaneCollider plane, Probe at) {
    return convexContact(dot(at.position - plane.point, plane.normal), plane.normal, 1e20f);
}
