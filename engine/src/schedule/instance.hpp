#pragma once

#include "schedule/track.hpp"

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
};

/// One playing of an effect.
struct Instance {
    InstanceId id{};
    EffectId effect{};
    std::uint32_t seed = 0;
    Clock clock{};
    Moving<glm::mat4> worldFromLocal{glm::mat4(1)};
    Moving<glm::vec3> pointer{glm::vec3(0)};
    bool hasPointer = false;
    glm::vec2 stageSize{0};
    std::optional<float> morphProgress{};
    Journey journey{};
    std::vector<Track> tracks{};  ///< One for each family.

    /// Removes the particles and goes back to time 0.
    void restart(const std::vector<Family>& families);
    /// Moves the clock on and sets out the journey that the tracks must follow.
    void depart(double seconds);
    void arrive();
    /// Makes the next update take a step even if no time passes.
    void touch();
    /// How far along its move the instance is at a time of the journey, from 0 to 1.
    float progressAt(double time) const;
};

}  // namespace spindrift
