struct FieldForce {
    Grid file;
    vec3 position;
    float strength;
    float scale;
};

vec3 accelerationOf(FieldForce force, Probe at) {
    vec3 cells = (offsetFrom(force.position, at) / force.scale - force.file.least) / cellSizeOf(force.file);
    vec3 within = clamp(cells, vec3(0.0f), max(force.file.size - 1.0f, 1.0f));
    return within == cells ? force.strength * vectorAt(force.file, within) : vec3(0.0f);
}

// A field is taken to turn over a few cells, since it is linear within each.
float smoothLengthOf(FieldForce force) {
    const float cellsPerFeature = 4.0f;
    vec3 cell = cellSizeOf(force.file);
    return cellsPerFeature * force.scale * min(cell.x, min(cell.y, cell.z));
}

float greatestAcceleration(FieldForce force) {
    return force.file.largest * abs(force.strength);
}
