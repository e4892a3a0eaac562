// Where the kernel's data comes from on the GPU. CPU mode gives it functions of the same names.
#include "texels.glsl"

uniform Texels records;
uniform Texels parents;
uniform Texels table;

uvec4 fetchRecord(uint index) {
    return fetch(records, index);
}

uvec4 fetchParent(uint index) {
    return fetch(parents, index);
}

uvec4 fetchTable(uint index) {
    return fetch(table, index);
}
