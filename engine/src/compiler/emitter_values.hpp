#pragma once

#include "compiler/glsl.hpp"
#include "compiler/rate_profile.hpp"

#include <spindrift/limits.hpp>
#include <spindrift/spawn.hpp>

#include <limits>
#include <vector>

namespace spindrift {

/// This stands for a time that never comes, and for a life that never ends.
inline constexpr double never = std::numeric_limits<double>::infinity();

/// The numbers of an emitter that only the scheduler reads.
struct SchedulerSettings {
    std::uint32_t capacity = limits::particlesPerEmitter;
    float maxLifetime = std::numeric_limits<float>::infinity();
    float followPhase = 0;  ///< It is in degrees, and the speed in degrees a second.
    float followSpeed = 0;
    double morphHold = 0;
    double morphDuration = 1;
};

/// When a root has its births.
struct Schedule : Spawn {
    RateProfile profile{};
};

/// All the numbers of an emitter that a parameter can change. The settings and the extras make up its block on the GPU.
struct EmitterValues {
    glsl::Settings settings{};
    std::vector<glsl::Texel> extras{};
    SchedulerSettings scheduler{};
    Schedule spawn{};  ///< It is empty for a sub-emitter.
    /// An instance whose host has moved the shape's vertices has its own copy of the emitter's bulk data.
    std::vector<glsl::Texel> bulkData{};

    template <class Part>
    Part part(std::uint32_t texel) const {
        return glsl::load<Part>(&extras[texel]);
    }
    std::size_t blockTexels() const { return glsl::texelsOf<glsl::Settings> + extras.size(); }
};

/// The form in which the description holds a number, or each component of a vector.
enum class NumberType { Float, Double, Count };

/// What happens to a value on its way from the description to the compiled emitter.
enum class Conversion { None, DegreesToTurns, Normalize };

/// A host gives a parameter for a vector or a point of the world in its own coordinates, and any other as it is
/// written.
enum class Meaning { Plain, WorldVector, WorldPoint };

/// A place in EmitterValues that one number, vector or colour of the description goes to.
struct Destination {
    enum class Section { Settings, Extras, Scheduler, Spawn, Bursts };

    Section section = Section::Settings;
    std::size_t offset = 0;  ///< It is in bytes from the start of the section.
    NumberType type = NumberType::Float;
    int components = 1;
    Conversion conversion = Conversion::None;
};

/// Writes a value to its destination. The compiler and the parameters both use this, so they cannot disagree.
void store(EmitterValues& values, const Destination& destination, const glm::dvec4& value);

}  // namespace spindrift
