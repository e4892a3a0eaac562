#pragma once

#include <spindrift/asset.hpp>
#include <spindrift/value.hpp>

#include <variant>

// A strength is an acceleration, in units a second squared. A force in local space moves, turns and scales with the
// instance. To move one by itself, bind a parameter to its position.
namespace spindrift {

/// How a strength falls with the distance d: not at all, by 1 - d / radius down to zero, or beyond the radius by
/// radius / d or its square.
enum class ForceFalloff { None, Linear, Inverse, InverseSquare };

/// Toward a point; a negative strength repels.
struct AttractorForce {
    glm::vec3 position{0};
    float strength = 0;
    ForceFalloff falloff = ForceFalloff::None;
    float radius = 1;
    Space space = Space::Local;

    bool operator==(const AttractorForce&) const = default;
};

/// Away from where the emitter is now.
struct RadialForce {
    Range strength{0};
    Space space = Space::Local;

    bool operator==(const RadialForce&) const = default;
};

/// Right-handed about an axis through where the emitter is now.
struct TangentialForce {
    Range strength{0};
    glm::vec3 axis{0, 0, 1};
    Space space = Space::Local;

    bool operator==(const TangentialForce&) const = default;
};

/// About an axis. `strength` and `pull` grow from the axis to `radius`; beyond it, all three fall by radius / d.
struct VortexForce {
    glm::vec3 position{0};
    glm::vec3 axis{0, 1, 0};
    float strength = 0;  ///< Right-handed about the axis.
    float pull = 0;      ///< Toward it.
    float lift = 0;      ///< Along it.
    float radius = 1;
    Space space = Space::Local;

    bool operator==(const VortexForce&) const = default;
};

/// The curl of a smooth noise. It has no divergence, so it stirs particles without gathering them.
struct CurlForce {
    float strength = 0;      ///< Its root mean square.
    float frequency = 1;     ///< Of the largest swirls, in waves a unit.
    float roughness = 0.5F;  ///< The weight of swirls of half the size, from 0 to 1.
    float evolution = 0;     ///< How fast the pattern changes, in waves a second.
    glm::vec3 offset{0};     ///< Moves the pattern.
    Space space = Space::Local;

    bool operator==(const CurlForce&) const = default;
};

/// Accelerations from a grid, interpolated trilinearly, and zero outside it.
struct FieldForce {
    Asset<VectorField> file{};
    float strength = 1;  ///< Multiplies the vectors.
    glm::vec3 position{0};
    float scale = 1;  ///< Of the grid's extent.
    Space space = Space::Local;

    bool operator==(const FieldForce&) const = default;
};

using Force = std::variant<AttractorForce, RadialForce, TangentialForce, VortexForce, CurlForce, FieldForce>;

}  // namespace spindrift
