// A compute shader does what an instanced draw of the same rows would, with one invocation for each item.

layout(std430, binding = 0) readonly buffer RowBuffer {
    uvec4 rowTexels[];
};

uvec4 fetchRow(uint index) {
    return rowTexels[index];
}

// The last work group may have more invocations than there are items.
bool isSpareInvocation() {
    return gl_GlobalInvocationID.x >= drawRange.y * drawRange.z;
}

uint rowOfInvocation() {
    return drawRange.x + gl_GlobalInvocationID.x / drawRange.z;
}

// This is what gl_VertexID would be.
uint itemOfInvocation() {
    return drawRange.w + gl_GlobalInvocationID.x - (rowOfInvocation() - drawRange.x) * drawRange.z;
}
