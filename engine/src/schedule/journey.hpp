#pragma once

#include "effect/reach.hpp"

namespace spindrift {

/// Something that the host sets between updates, and that moves from the old value to the new during the next one.
template <class T>
struct Moving {
    T before;
    T after;
    bool placed = false;  ///< Until it is, setting it is a jump.

    explicit Moving(const T& value) : before(value), after(value) {}
    void set(const T& value) { placed ? void(after = value) : jump(value); }
    void jump(const T& value) { before = after = value; }
    void arrive() { before = after; }
    bool moves() const { return before != after; }
};

/// What the host asks of an instance for one update.
struct Journey {
    double moveStart = 0;  ///< The instance stands still until this time,
    double end = 0;        ///< and arrives at this one.
    Moving<glm::mat4> worldFromLocal{glm::mat4(1)};
    Moving<glm::vec3> pointer{glm::vec3(0)};
    bool hasPointer = false;
    glm::vec2 stageSize{0};
    std::optional<Space> space{};
    double rateScale = 1;
    bool stopped = false;
    std::uint32_t revision = 0;  ///< Counts the changes to the instance's description.

    bool moving() const { return worldFromLocal.moves() || pointer.moves(); }
    bool isLocal(const Emitter& root) const { return space.value_or(root.space) == Space::Local; }
    bool followsPointer(const Birth& birth) const { return hasPointer && birth.follow && circleOf(birth) == nullptr; }
    /// How far along its move the instance is at a time, from 0 to 1.
    float progressAt(double time) const;
    /// Of an emitter in the world, during the move.
    glm::vec3 velocityOf(const Birth& birth) const;
    /// On arrival.
    Placement placementOf(const Emitter& root) const;
};

}  // namespace spindrift
