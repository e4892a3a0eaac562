struct FieldForce {
    float strength;
    vec3 position;
    float scale;
};

vec3 accelerationOf(FieldForce force, Probe at) {
    Grid grid = gridAt(at.data);
    vec3 cells = ((at.position - force.position) / force.scale - grid.least) / grid.cell;
    vec3 within = clamp(cells, vec3(0.0f), max(grid.size - 1.0f, 1.0f));
    return within == cells ? force.strength * vectorAt(grid, within) : vec3(0.0f);
}
