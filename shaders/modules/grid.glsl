// Trilinear samples of a grid in the bulk data, which holds one vector or four numbers in each texel.

struct Grid {
    vec3 size;
    uint firstSample;
    vec3 least;
    float steepest;  // For heights, this is the greatest difference between neighbours.
    vec3 greatest;
    float largest;  // No sample has a greater length or magnitude.
};

vec3 cellSizeOf(Grid grid) {
    return (grid.greatest - grid.least) / max(grid.size - 1.0f, 1.0f);
}

// Gives the weight of one corner of a cell in w, and the weight's gradient in x, y and z.
vec4 cornerWeight(vec3 within, vec3 corner) {
    vec3 w = mix(1.0f - within, within, corner);
    return vec4((2.0f * corner - 1.0f) * vec3(w.y * w.z, w.x * w.z, w.x * w.y), w.x * w.y * w.z);
}

vec3 cornerOfCell(int corner) {
    return vec3(float(corner & 1), float((corner >> 1) & 1), float(corner >> 2));
}

vec3 cellOf(Grid grid, vec3 at) {
    return min(floor(at), max(grid.size - 2.0f, 0.0f));
}

uint sampleIndex(Grid grid, vec3 point) {
    uvec3 at = uvec3(min(point, grid.size - 1.0f));
    return at.x + uint(grid.size.x) * (at.y + uint(grid.size.y) * at.z);
}

// The point is counted in cells, and lies within the grid.
vec3 vectorAt(Grid grid, vec3 at) {
    vec3 cell = cellOf(grid, at);
    vec3 sum = vec3(0.0f);
    for (int i = 0; i < 8; ++i) {
        uvec4 texel = fetchData(grid.firstSample + sampleIndex(grid, cell + cornerOfCell(i)));
        sum += cornerWeight(at - cell, cornerOfCell(i)).w * uintBitsToFloat(uvec3(texel));
    }
    return sum;
}

// Gives the number in w, and its gradient per cell in x, y and z. A flat grid needs only four corners.
vec4 numberAt(Grid grid, vec3 at, int corners) {
    vec3 cell = cellOf(grid, at);
    vec4 sum = vec4(0.0f);
    for (int i = 0; i < corners; ++i) {
        uint index = sampleIndex(grid, cell + cornerOfCell(i));
        sum += cornerWeight(at - cell, cornerOfCell(i)) *
               uintBitsToFloat(fetchData(grid.firstSample + index / 4u)[int(index % 4u)]);
    }
    return sum;
}
