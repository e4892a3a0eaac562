struct BoxCollider {
    vec3 center;
    vec3 size;
    vec3 rotation;
};

Contact contactOf(BoxCollider box, Probe at) {
    mat3 axes = eulerRotation(box.rotation / 360.0f);
    vec3 place = offsetFrom(box.center, at) * axes;
    vec3 beyond = abs(place) - 0.5f * box.size;
    vec3 sides = 2.0f * step(vec3(0.0f), place) - 1.0f;
    if (at.wall >= 0) {
        // From within, a box is three pairs of planes, so that a particle in a corner meets all that are there.
        vec3 axis = vec3(float(at.wall == 0), float(at.wall == 1), float(at.wall == 2));
        return convexContact(dot(beyond, axis), axes * (sides * axis), 0.25f * dot(box.size, axis));
    }
    float nearestFace = max(beyond.x, max(beyond.y, beyond.z));
    vec3 face = beyond.y == nearestFace   ? vec3(0.0f, 1.0f, 0.0f)
                : beyond.x == nearestFace ? vec3(1.0f, 0.0f, 0.0f)
                                          : vec3(0.0f, 0.0f, 1.0f);
    vec3 outside = max(beyond, 0.0f);
    // A face is flat as far as its nearest edge.
    float toEdge = -max(min(beyond.x, beyond.y), min(max(beyond.x, beyond.y), beyond.z));
    return convexContact(length(outside) + min(nearestFace, 0.0f), axes * (sides * normalizeOr(outside, face)),
                         max(toEdge, flatFraction * min(box.size.x, min(box.size.y, box.size.z))));
}

vec4 poseOf(BoxCollider box) {
    return vec4(box.center, 0.0f);
}

Box landingOf(BoxCollider box, Box places, float side) {
    return boxAround(box.center, box.center, 0.5f * length(box.size));
}
