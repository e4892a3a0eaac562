// What both kinds of pass of the stable merge sort know of sorted runs.
#include "gpu/particles.glsl"

uniform Texels sortOrder;

// The entries that become one run, as places in the buffer.
struct Group {
    uint first;
    uint end;
    uint width;
};

Group groupOf(MergeItem item, uint index) {
    uint first = item.first + index - index % (item.width * item.runs);
    return Group(first, min(first + item.width * item.runs, item.first + item.count), item.width);
}

// Gives the entry at this place, with the place where it belongs in its last word. That is after all the entries with
// lesser keys, and those with equal keys that are before it now.
uvec4 rankedAt(Group group, uint place) {
    uvec4 entry = fetch(sortOrder, place);
    entry.w = group.first;
    if (group.width == 1u) {
        // Runs of one entry need no bisection.
        for (uint other = group.first; other < group.end; ++other) {
            uint key = fetch(sortOrder, other).x;
            entry.w += key < entry.x || (key == entry.x && other < place) ? 1u : 0u;
        }
        return entry;
    }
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
