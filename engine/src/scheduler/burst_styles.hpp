#pragma once

#include "scheduler/birth_run.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace spindrift {

/// What a burst on demand has given to the root particles with these ids, and so to all their offspring.
struct BurstStyle {
    std::uint64_t firstId = 0;
    std::uint64_t endId = 0;
    glm::mat3 axes{1};  ///< They turn and scale the births within the instance.
    glm::vec3 velocity{0};
    Color color{1};
    float scale = 1;
};

/// The styles of a tree's living bursts. Ids are consecutive, so a style holds for a stretch of each segment. Those
/// stretches get rows of their own, and no record needs to store anything.
class BurstStyles {
public:
    /// Takes in the births of a burst, if it has a style. The instance is at this transform.
    void add(const BirthRun& run, const PendingBurst& burst, const glm::mat4& worldFromLocal);

    /// Forgets the styles of roots that have been taken back, from this id on, or that are gone, below this id.
    void cancelFrom(std::uint64_t id);
    void forgetBelow(std::uint64_t id);

    /// Gives null for a root with no style.
    const BurstStyle* find(std::uint64_t rootId) const;

    /// Cuts a node's ids into stretches with one style each, or null, and calls visit(firstId, endId, style) for each.
    void forEachStretch(std::uint64_t firstId, std::uint64_t endId, std::uint64_t slotsPerRoot,
                        const auto& visit) const {
        for (auto style = firstEndingAfter(firstId / slotsPerRoot); firstId < endId;) {
            const std::uint64_t begin = style != styles_.end() ? style->firstId * slotsPerRoot : endId;
            const bool isStyled = begin <= firstId;
            const std::uint64_t end = std::min(isStyled ? style->endId * slotsPerRoot : begin, endId);
            visit(std::exchange(firstId, end), end, isStyled ? &*style++ : nullptr);
        }
    }

private:
    std::vector<BurstStyle>::const_iterator firstEndingAfter(std::uint64_t rootId) const;

    std::vector<BurstStyle> styles_;
};

}  // namespace spindrift
