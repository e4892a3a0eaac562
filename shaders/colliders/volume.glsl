struct VolumeCollider {
    vec3 position;
    float scale;
};

Contact contactOf(VolumeCollider volume, Probe at) {
    Grid grid = gridAt(at.data);
    vec3 cells = ((at.position - volume.position) / volume.scale - grid.least) / grid.cell;
    vec3 within = clamp(cells, vec3(0.0f), grid.size - 1.0f);
    vec4 field = numberAt(grid, within, 8);
    vec3 normal = normalizeOr(vec3(field) / grid.cell, vec3(0.0f, 1.0f, 0.0f));

    // The solid lies within the grid, so from outside it is at least the hypotenuse away.
    float outside = length((cells - within) * grid.cell);
    float distance = volume.scale * (outside > 0.0f ? length(vec2(outside, max(field.w, 0.0f))) : field.w);
    float cell = volume.scale * min(grid.cell.x, min(grid.cell.y, grid.cell.z));
    return roughContact(distance, normal, max(abs(distance), 0.5f * cell));
}
