#include "scheduler/burst_styles.hpp"

#include "compiler/analysis/placement.hpp"
#include "compiler/glsl.hpp"

namespace spindrift {
namespace {

/// Gives the least rotation that takes +y to a direction. Straight down is half a turn about x.
glm::mat3 rotationFromUpTo(const glm::vec3& direction) {
    glsl::Maths maths;
    const glm::vec3 up(0, 1, 0);
    const glm::vec3 to = maths.normalizeOr(direction, up);
    const glm::vec3 hinge = maths.normalizeOr(glm::cross(up, to), {1, 0, 0});
    return glm::mat3(hinge, to, glm::cross(hinge, to)) * glm::transpose(glm::mat3(hinge, up, glm::cross(hinge, up)));
}

}  // namespace

void BurstStyles::add(const BirthRun& run, const PendingBurst& burst, const glm::mat4& worldFromLocal) {
    if (!burst.hasStyle()) return;
    glm::mat3 turn(1);
    if (burst.direction) turn = rotationFromUpTo(glm::mat3(inverseOrZero(worldFromLocal)) * *burst.direction);
    styles_.push_back({run.firstId, run.endId(), turn * burst.scale, burst.velocity, burst.color, burst.scale});
}

void BurstStyles::cancelFrom(std::uint64_t id) {
    styles_.erase(firstEndingAfter(id), styles_.end());
}

void BurstStyles::forgetBelow(std::uint64_t id) {
    styles_.erase(styles_.begin(), firstEndingAfter(id));
}

const BurstStyle* BurstStyles::find(std::uint64_t rootId) const {
    const auto style = firstEndingAfter(rootId);
    return style != styles_.end() && style->firstId <= rootId ? &*style : nullptr;
}

std::vector<BurstStyle>::const_iterator BurstStyles::firstEndingAfter(std::uint64_t rootId) const {
    return std::partition_point(styles_.begin(), styles_.end(),
                                [rootId](const BurstStyle& style) { return style.endId <= rootId; });
}

}  // namespace spindrift
