#pragma once

#include <spindrift/birth.hpp>
#include <spindrift/event.hpp>
#include <spindrift/look.hpp>
#include <spindrift/modulation.hpp>
#include <spindrift/motion.hpp>
#include <spindrift/preview.hpp>
#include <spindrift/result.hpp>
#include <spindrift/spawn.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace spindrift {

enum class BindMode { Set, Multiply, Add };

/// Lets Engine::setParameter change a value of the emitter, for one instance. Until it does, the value stands.
struct Binding {
    std::string parameter{};
    /// As in the effect file, from the emitter down: "birth.speed", "look.size.end", "spawn.bursts[0].count". It covers
    /// every number there but those of a curve over life.
    std::string key{};
    BindMode mode = BindMode::Set;

    bool operator==(const Binding&) const = default;
};

/// GLSL that runs after the built-in features (docs/extending.md). GPU mode only.
struct Hooks {
    std::optional<Asset<ShaderCode>> birth{};   ///< Defines void onBirth(inout Live particle).
    std::optional<Asset<ShaderCode>> update{};  ///< Defines void onUpdate(inout Live particle, float seconds).
    std::optional<Asset<ShaderCode>> shade{};   ///< Defines vec4 onShade(vec4 color, Shading at).
    std::array<float, 4> values{};              ///< For all three; parameters can bind them.
    std::vector<Asset<Image>> textures{};       ///< All three see them as hookTexture0 and hookTexture1.
    bool attributes = false;                    ///< Keeps each particle's `attributes` from step to step.

    bool operator==(const Hooks&) const = default;
};

/// One kind of particle. Units are seconds, degrees and world units, in a right-handed space with +y up.
struct Emitter {
    std::string name{};  ///< Unique in the effect, unless empty.
    /// Only an instance's last N births may live; none grows as needed. A sub-emitter counts the slots that its parents
    /// have reserved, born or not.
    std::optional<std::uint32_t> capacity{};
    Spawn spawn{};
    Birth birth{};
    Motion motion{};
    Look look{};
    /// World particles are left behind when their instance moves, and local ones go with it. A sub-emitter is in its
    /// parent's space.
    Space space = Space::World;
    std::vector<Binding> bind{};
    Hooks hooks{};
    std::vector<EventKind> events{};  ///< These reach the host, through Engine::takeEvents.
    std::vector<Modulation> curves{};
    bool enabled = true;  ///< False has no births, not even on demand.

    bool operator==(const Emitter&) const = default;
};

/// Plain data, which mirrors the effect file key for key. Emitters are drawn in their order here.
struct Effect {
    Preview preview{};
    std::vector<Emitter> emitters{};
    /// The key "$schema": where a text editor finds the JSON Schema. The engine does not read it.
    std::string schema{};

    bool operator==(const Effect&) const = default;
};

/// An axis-aligned box.
struct Bounds {
    glm::vec3 min{0};
    glm::vec3 max{0};
};

/// The index of the emitter with this name.
SPINDRIFT_API std::optional<std::size_t> findEmitter(const Effect& effect, std::string_view name);

/// Finds every problem that would make Engine::load refuse the effect. Needs no GL.
SPINDRIFT_API Status validate(const Effect& effect);

/// A box that holds every sprite of a valid effect for its first `seconds`, when played at the origin. Sizes in pixels
/// count as zero. Needs no GL.
SPINDRIFT_API Bounds boundsOf(const Effect& effect, double seconds);

/// The age that no particle of this emitter of a valid effect outlives, when played unscaled; infinity if immortal.
SPINDRIFT_API double longestLifetime(const Effect& effect, std::size_t emitter);

}  // namespace spindrift
