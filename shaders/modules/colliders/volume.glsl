struct VolumeCollider {
    Grid file;
    vec3 position;
    float scale;
};

Contact contactOf(VolumeCollider volume, Probe at) {
    vec3 cell = cellSizeOf(volume.file);
    vec3 cells = (offsetFrom(volume.position, at) / volume.scale - volume.file.least) / cell;
    vec3 within = clamp(cells, vec3(0.0f), volume.file.size - 1.0f);
    vec4 field = numberAt(volume.file, within, 8);
    vec3 normal = normalizeOr(vec3(field) / cell, vec3(0.0f, 1.0f, 0.0f));

    // The solid lies within the grid, so from outside the grid it is at least the hypotenuse away.
    float outside = length((cells - within) * cell);
    float distance = volume.scale * (outside > 0.0f ? length(vec2(outside, max(field.w, 0.0f))) : field.w);
    float halfCell = 0.5f * volume.scale * min(cell.x, min(cell.y, cell.z));
    return roughContact(distance, normal, max(abs(distance), halfCell));
}

vec4 poseOf(VolumeCollider volume) {
    return vec4(volume.position, 0.0f);
}

Box landingOf(VolumeCollider volume, Box places, float side) {
    return boxAround(volume.position + volume.scale * volume.file.least,
                     volume.position + volume.scale * volume.file.greatest, 0.0f);
}
