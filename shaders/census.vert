// Counts the living among a run of records. ES has no query that counts, so the host adds up these tallies.
#include "feedback.glsl"
#include "layout/rows.glsl"
#include "texels.glsl"
#pragma row Tallies

uniform Texels records;

flat out uint living;

void main() {
    Tallies row = loadTallies();
    uint begin = (row.offset + uint(gl_VertexID)) * recordsPerTally;
    uint end = min(begin + recordsPerTally, row.records);
    uint sum = 0u;
    for (uint i = begin; i < end; ++i) {
        uint texel = (row.first + i) * row.texelsPerRecord;
        sum += fetch(records, texel).w < fetch(records, texel + 1u).w ? 1u : 0u;  // age < lifetime
    }
    living = sum;
    endVertex();
}
