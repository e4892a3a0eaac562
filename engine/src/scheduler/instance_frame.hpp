#pragma once

#include "compiler/analysis/emitter_view.hpp"
#include "compiler/analysis/placement.hpp"
#include "compiler/host_world.hpp"

namespace spindrift {

/// Something that the host sets between updates, and that moves from the old value to the new during the next one.
template <class T>
struct Interpolated {
    T before;
    T after;
    bool isPlaced = false;  ///< Until it is, setting it is a jump.

    explicit Interpolated(const T& value) : before(value), after(value) {}
    void set(const T& value) { isPlaced ? void(after = value) : jump(value); }
    void jump(const T& value) { before = after = value; }
    void settle() { before = after; }
    bool moves() const { return before != after; }
};

/// What the host asks of an instance for one update.
struct InstanceFrame {
    double moveStart = 0;  ///< The instance stands still until this time, and arrives at the next.
    double end = 0;
    Interpolated<glm::mat4> worldFromLocal{glm::mat4(1)};
    Interpolated<glm::vec3> pointer{glm::vec3(0)};
    bool hasPointer = false;
    glm::vec2 stageSize{0};
    std::optional<Space> space{};
    double rateScale = 1;
    float birthShare = 1;  ///< Quality, distance and the budget leave this share of the births.
    bool stopped = false;
    float burstScale = 0;  ///< These two are as in Placement, for every burst since the instance started.
    float burstSpeed = 0;
    std::optional<glm::vec3> camera{};
    glm::dvec3 worldOffset{0};  ///< This is HostWorld::offset.
    std::uint32_t seed = 0;
    std::uint32_t revision = 0;  ///< This changes whenever the instance's values do.

    bool isMoving() const { return worldFromLocal.moves() || pointer.moves(); }
    /// Gives the middle of any wrapping volume, in the world.
    glm::vec3 wrapCenter() const { return camera.value_or(worldFromLocal.after[3]); }

    void shiftOrigin(const glm::dvec3& offset);

    /// Ends the move, so that the next one starts from here.
    void settle();
    bool isLocal(const CompiledEmitter& root) const { return space.value_or(root.space) == Space::Local; }
    bool followsPointer(const CompiledEmitter& emitter) const { return hasPointer && emitter.followsPointer; }
    /// Gives how far along its move the instance is at a time, from 0 to 1.
    float progressAt(double time) const;
    /// Gives an emitter's velocity in the world during the move.
    glm::vec3 velocityOf(const EmitterView& emitter) const;
    /// Gives where the instance stands at the end of the update.
    Placement placement() const { return {.worldFromLocal = worldFromLocal.after, .worldOffset = worldOffset}; }
    /// Gives a root's placement at the end of the update.
    Placement placementOf(const EmitterView& root) const;
};

}  // namespace spindrift
