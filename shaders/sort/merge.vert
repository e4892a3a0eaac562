// One round of a stable merge sort. Feedback cannot scatter, so each vertex finds the entry that belongs at its place,
// by bisecting for how many of the entries before it come from the first run. That takes log n passes, where a sorting
// network takes log^2 n / 2. Odeh et al., "Merge Path: Parallel Merging Made Simple", IPDPSW 2012.
#include "gpu/particles.glsl"
#pragma load MergeItem from attributes

uniform Texels sortOrder;

void main() {
    MergeItem item = loadMergeItem();
    uint index = min(item.offset + uint(gl_VertexID), item.count - 1u);
    uint before = index & (2u * item.width - 1u);
    uint first = item.first + index - before;
    uint second = min(first + item.width, item.first + item.count);
    uint end = min(second + item.width, item.first + item.count);

    uint low = before - min(before, end - second);
    uint high = min(before, second - first);
    while (low < high) {
        uint middle = (low + high) / 2u;
        if (fetch(sortOrder, first + middle).x <= fetch(sortOrder, second + before - middle - 1u).x) {
            low = middle + 1u;
        } else {
            high = middle;
        }
    }

    uint a = first + low;
    uint b = second + before - low;
    uvec4 fromFirst = fetch(sortOrder, min(a, end - 1u));
    uvec4 fromSecond = fetch(sortOrder, min(b, end - 1u));
    captured0 = a < second && (b >= end || fromFirst.x <= fromSecond.x) ? fromFirst : fromSecond;
    endCapturedVertex();
}
