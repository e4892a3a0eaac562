// A compute shader does what an instanced draw of the same rows would.

layout(std430, binding = 0) readonly buffer RowBuffer {
    uvec4 rowTexels[];
};

uvec4 fetchRow(uint index) {
    return rowTexels[index];
}

// The items of one row that an invocation takes, numbered as gl_VertexID would have them.
struct Share {
    uint row;
    uint first;
    uint end;
    uint stride;
};

// The last work group may have invocations beyond the last row, which take nothing.
Share shareOfInvocation() {
    uvec4 draw = drawRange[0];
    uint perRow = drawRange[1].x;
    uint row = gl_GlobalInvocationID.x / perRow;
    uint first = draw.w + gl_GlobalInvocationID.x - row * perRow;
    return Share(draw.x + min(row, draw.y - 1u), first, row < draw.y ? draw.w + draw.z : 0u, perRow);
}
