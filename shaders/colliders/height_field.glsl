struct HeightFieldCollider {
    vec3 position;
    vec3 size;
};

Contact contactOf(HeightFieldCollider field, Probe at) {
    Grid grid = gridAt(at.data);
    vec3 place = (at.position - field.position) / field.size;
    vec2 last = vec2(grid.size) - 1.0f;
    vec2 cells = (vec2(place.x, place.z) + 0.5f) * last;
    vec2 within = clamp(cells, vec2(0.0f), last);
    vec4 ground = numberAt(grid, vec3(within, 0.0f), 4);

    vec2 cellsPerUnit = last / vec2(field.size.x, field.size.z);
    vec2 slope = field.size.y * cellsPerUnit *
                 vec2(within.x == cells.x ? ground.x : 0.0f, within.y == cells.y ? ground.y : 0.0f);
    vec3 normal = normalize(vec3(-slope.x, 1.0f, -slope.y));
    // The distance is that to the tangent plane. However the ground rises nearby, it is no nearer than `clear`.
    float above = (place.y - ground.w) * field.size.y;
    float clear = above / length(vec3(field.size.y * grid.steepest * cellsPerUnit, 1.0f));
    return roughContact(above * normal.y, normal, max(clear, 0.5f / max(max(cellsPerUnit.x, cellsPerUnit.y), 1e-20f)));
}
