#pragma once

#include <spindrift/handle.hpp>
#include <spindrift/value.hpp>

#include <glm/mat4x4.hpp>

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>

namespace spindrift {

/// What an instance gives up to save work. Distances are from the camera of Engine::setCamera.
struct LevelOfDetail {
    /// The share of its births that happen falls evenly from all at the first distance to none at the second.
    float fullWithin = std::numeric_limits<float>::infinity();
    float noneBeyond = std::numeric_limits<float>::infinity();
    /// Engine::setParticleBudget thins the instances with the least importance first.
    float importance = 0;
    /// It takes no steps while it has been out of every view for a quarter of a second, and catches up when it is seen.
    /// An emitter that has events, or is about to finish, stays awake.
    bool sleepsUnseen = false;

    bool operator==(const LevelOfDetail&) const = default;
};

struct PlayOptions {
    glm::mat4 worldFromLocal{1};
    std::optional<std::uint32_t> seed{};  ///< None gives each instance a seed of its own.
    std::optional<Space> space{};         ///< For every emitter; none leaves each as the effect has it.
    Color tint{1};                        ///< Multiplies every colour.
    double prewarm = 0;                   ///< Seconds that it has already played.
    bool killWhenFinished = false;        ///< For an instance that the host fires and forgets.
    std::uint32_t layers = 1;             ///< It is drawn in the views whose View::layers share a bit with these.
    int priority = 0;                     ///< It is drawn over every instance with a lower one, at any depth.
    bool visible = true;
    LevelOfDetail detail{};
};

/// All that the host has set on an instance, but for its parameters.
struct InstanceSettings {
    EffectId effect{};
    glm::mat4 worldFromLocal{1};
    std::uint32_t seed = 0;
    std::optional<Space> space{};
    Color tint{1};
    bool killWhenFinished = false;
    std::uint32_t layers = 1;
    int priority = 0;
    bool visible = true;
    LevelOfDetail detail{};
    std::optional<glm::vec3> pointer{};
    glm::vec2 stageSize{0};
    double rateScale = 1;
    double timeScale = 1;
    bool paused = false;
    bool emitting = true;
    std::optional<float> morphProgress{};
};

/// A number, a vector or a colour. A number goes to every component, and a vector leaves a colour's alpha alone.
struct ParameterValue {
    glm::vec4 components{0};
    int length = 1;

    ParameterValue(float number) : components(number) {}
    ParameterValue(const glm::vec2& vector) : components(vector, 0, 0), length(2) {}
    ParameterValue(const glm::vec3& vector) : components(vector, 0), length(3) {}
    ParameterValue(const Color& color) : components(color), length(4) {}
    bool operator==(const ParameterValue&) const = default;
};

/// Births on demand. They happen at the end of the next update, even in a paused or stopped instance, and are turned
/// and scaled as the instance is then. Their children share the burst's direction, colour and scale.
struct BurstRequest {
    std::optional<std::size_t> emitter{};  ///< Its index in Effect::emitters; none is all but the sub-emitters.
    std::optional<std::uint32_t> count{};  ///< For each emitter; none takes that of its first Burst, if it has one.
    std::optional<glm::vec3> position{};   ///< In the world, standing in for the instance's own.
    /// In the world. It turns the burst so that the effect's +y points this way, as along a wall's normal.
    std::optional<glm::vec3> direction{};
    glm::vec3 velocity{0};  ///< In the world, added to each particle's.
    Color color{1};         ///< Multiplies every colour.
    float scale = 1;        ///< Multiplies the instance's scale.
};

}  // namespace spindrift
