struct HeightFieldCollider {
    Grid file;
    vec3 position;
    vec3 size;
};

Contact contactOf(HeightFieldCollider field, Probe at) {
    vec3 place = offsetFrom(field.position, at) / field.size;
    vec2 last = vec2(field.file.size) - 1.0f;
    vec2 cells = (vec2(place.x, place.z) + 0.5f) * last;
    vec2 within = clamp(cells, vec2(0.0f), last);
    vec4 ground = numberAt(field.file, vec3(within, 0.0f), 4);

    vec2 cellsPerUnit = last / vec2(field.size.x, field.size.z);
    vec2 slope = field.size.y * cellsPerUnit *
                 vec2(within.x == cells.x ? ground.x : 0.0f, within.y == cells.y ? ground.y : 0.0f);
    vec3 normal = normalize(vec3(-slope.x, 1.0f, -slope.y));
    // The distance is that to the tangent plane. However the ground rises nearby, it is no nearer than the clearance.
    float above = (place.y - ground.w) * field.size.y;
    float clearance = above / length(vec3(field.size.y * field.file.steepest * cellsPerUnit, 1.0f));
    float halfCell = 0.5f / max(max(cellsPerUnit.x, cellsPerUnit.y), tinyLength);
    return roughContact(above * normal.y, normal, max(clearance, halfCell));
}

vec4 poseOf(HeightFieldCollider field) {
    return vec4(field.position, 0.0f);
}

Box landingOf(HeightFieldCollider field, Box places, float side) {
    return boxAround(field.position, field.position, length(field.size * vec3(1.0f, field.file.largest, 1.0f)));
}
