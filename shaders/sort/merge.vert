// One round of a stable merge sort. Feedback cannot scatter, so each vertex finds the entry that belongs at its place,
// by bisecting for how many of the entries before it come from the first run. That takes log n passes, where a sorting
// network takes log^2 n / 2. Odeh et al., "Merge Path: Parallel Merging Made Simple", IPDPSW 2012.
#include "feedback.glsl"
#include "layout/rows.glsl"
#include "texels.glsl"
#pragma row Merge

uniform Texels order;

flat out uvec4 entry;

void main() {
    Merge merge = loadMerge();
    uint index = merge.offset + uint(gl_VertexID);
    uint first = index & ~(2u * merge.width - 1u);
    uint second = min(first + merge.width, merge.count);
    uint end = min(second + merge.width, merge.count);
    uint before = index - first;

    uint low = before - min(before, end - second);
    uint high = min(before, second - first);
    while (low < high) {
        uint middle = (low + high) / 2u;
        if (fetch(order, first + middle).x <= fetch(order, second + before - middle - 1u).x) {
            low = middle + 1u;
        } else {
            high = middle;
        }
    }

    uint a = first + low;
    uint b = second + before - low;
    uvec4 fromFirst = fetch(order, min(a, index));
    uvec4 fromSecond = fetch(order, min(b, end - 1u));
    entry = a < second && (b >= end || fromFirst.x <= fromSecond.x) ? fromFirst : fromSecond;
    endVertex();
}
