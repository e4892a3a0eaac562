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

float greatestAcceleration(FieldForce force) {
    return force.file.largest * abs(force.strength);
}
