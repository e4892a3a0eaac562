// One round of a stable merge sort. A compute shader can scatter, so each entry goes straight to its rank.
// clang-format off
#include "sort/runs.glsl"
#include "gpu/dispatch.glsl"
// clang-format on

#pragma load MergeItem from fetchRow

layout(std430, binding = 1) writeonly buffer MergedOrder {
    uvec4 mergedEntries[];
};

void main() {
    Share share = shareOfInvocation();
    MergeItem item = loadMergeItem(share.row * texelsOfMergeItem);
    for (uint index = item.offset + share.first; index < min(item.offset + share.end, item.count);
         index += share.stride) {
        uvec4 entry = rankedAt(groupOf(item, index), item.first + index);
        mergedEntries[entry.w] = entry;
    }
}
