// One pass of a stable merge sort. Feedback cannot scatter, so each vertex finds the entry that belongs at its place.
// Two runs are merged in one pass. Any number more are merged in two: one ranks each entry, and one fetches by rank.
#include "sort/runs.glsl"

#pragma load MergeItem from attributes

// Bisects for how many of the entries before this place come from the first of two runs.
// Odeh et al., "Merge Path: Parallel Merging Made Simple", IPDPSW 2012.
uvec4 mergedAt(Group group, uint place) {
    uint before = place - group.first;
    uint second = min(group.first + group.width, group.end);
    uint low = before - min(before, group.end - second);
    uint high = min(before, second - group.first);
    while (low < high) {
        uint middle = (low + high) / 2u;
        if (fetch(sortOrder, group.first + middle).x <= fetch(sortOrder, second + before - middle - 1u).x) {
            low = middle + 1u;
        } else {
            high = middle;
        }
    }
    uint a = group.first + low;
    uint b = second + before - low;
    uvec4 fromFirst = fetch(sortOrder, min(a, group.end - 1u));
    uvec4 fromSecond = fetch(sortOrder, min(b, group.end - 1u));
    return a < second && (b >= group.end || fromFirst.x <= fromSecond.x) ? fromFirst : fromSecond;
}

// Finds the ranked entry that belongs at this place. Ranks rise along each run.
uvec4 placedAt(Group group, uint place) {
    uvec4 found = uvec4(0u);
    for (uint run = group.first; run < group.end; run += group.width) {
        uint low = run;
        uint high = min(run + group.width, group.end);
        while (low < high) {
            uint middle = (low + high) / 2u;
            uvec4 entry = fetch(sortOrder, middle);
            found = entry.w == place ? entry : found;
            low = entry.w <= place ? middle + 1u : low;
            high = entry.w < place ? high : middle;
        }
    }
    return found;
}

void main() {
    MergeItem item = loadMergeItem();
    uint index = min(item.offset + uint(gl_VertexID), item.count - 1u);
    Group group = groupOf(item, index);
    if (item.stage == stageMerge) captured0 = mergedAt(group, item.first + index);
    if (item.stage == stageRank) captured0 = rankedAt(group, item.first + index);
    if (item.stage == stagePlace) captured0 = placedAt(group, item.first + index);
    endCapturedVertex();
}
