// One pass of a stable merge sort. Feedback cannot scatter, so each vertex finds the entry that belongs at its place.
// Two runs are merged in one pass. Any number more are merged in two: one ranks each entry, and one fetches by rank.
#include "gpu/particles.glsl"

#pragma load MergeItem from attributes

uniform Texels sortOrder;

// The entries that become one run, as places in the buffer.
struct Group {
    uint first;
    uint end;
    uint width;
};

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

// Gives the entry at this place, with the place where it belongs in its last word. That is after all the entries with
// lesser keys, and those with equal keys that are before it now.
uvec4 rankedAt(Group group, uint place) {
    uvec4 entry = fetch(sortOrder, place);
    entry.w = group.first;
    for (uint run = group.first; run < group.end; run += group.width) {
        uint low = run;
        uint high = min(run + group.width, group.end);
        while (low < high) {
            uint middle = (low + high) / 2u;
            uint key = fetch(sortOrder, middle).x;
            bool isBefore = key < entry.x || (key == entry.x && middle < place);
            low = isBefore ? middle + 1u : low;
            high = isBefore ? high : middle;
        }
        entry.w += low - run;
    }
    return entry;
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
    uint first = item.first + index - index % (item.width * item.runs);
    Group group = Group(first, min(first + item.width * item.runs, item.first + item.count), item.width);
    if (item.stage == stageMerge) captured0 = mergedAt(group, item.first + index);
    if (item.stage == stageRank) captured0 = rankedAt(group, item.first + index);
    if (item.stage == stagePlace) captured0 = placedAt(group, item.first + index);
    endCapturedVertex();
}
