// Grids in the table, as compose/elements.cpp lays them out: texels for the size, the least corner and the greatest,
// and then the samples, one a texel for vectors and four for numbers.

struct Grid {
    uint samples;
    vec3 size;
    vec3 least;
    vec3 cell;
    float steepest;  // for heights, the greatest difference between neighbours
};

Grid gridAt(uint data) {
    vec4 least = uintBitsToFloat(fetchTable(data + 1u));
    Grid grid;
    grid.samples = data + 3u;
    grid.size = vec3(fetchTable(data));
    grid.least = vec3(least);
    grid.cell = (vec3(uintBitsToFloat(fetchTable(data + 2u))) - grid.least) / max(grid.size - 1.0f, 1.0f);
    grid.steepest = least.w;
    return grid;
}

// The weight of one corner of the cell about a point, in w, and its gradient. The point is in cells.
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

// For a point within the grid, in cells.
vec3 vectorAt(Grid grid, vec3 at) {
    vec3 cell = cellOf(grid, at);
    vec3 sum = vec3(0.0f);
    for (int i = 0; i < 8; ++i) {
        uvec4 texel = fetchTable(grid.samples + sampleIndex(grid, cell + cornerOfCell(i)));
        sum += cornerWeight(at - cell, cornerOfCell(i)).w * uintBitsToFloat(uvec3(texel));
    }
    return sum;
}

// The same for numbers, in w, with the gradient per cell. A flat grid needs only four corners.
vec4 numberAt(Grid grid, vec3 at, int corners) {
    vec3 cell = cellOf(grid, at);
    vec4 sum = vec4(0.0f);
    for (int i = 0; i < corners; ++i) {
        uint index = sampleIndex(grid, cell + cornerOfCell(i));
        sum += cornerWeight(at - cell, cornerOfCell(i)) *
               uintBitsToFloat(fetchTable(grid.samples + index / 4u)[int(index % 4u)]);
    }
    return sum;
}
