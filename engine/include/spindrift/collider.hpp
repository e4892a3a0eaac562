#pragma once

#include <spindrift/asset.hpp>
#include <spindrift/value.hpp>

#include <variant>

// Particles collide at the time of impact, as points unless they have a Motion::collisionRadius. One that is born
// inside a collider is put on its surface.
namespace spindrift {

/// With Die, a collider is a kill volume.
enum class Response { Bounce, Stick, Die };

/// What every collider has. In the effect file these keys stand beside the collider's own.
struct Surface {
    Response response = Response::Bounce;
    float bounce = 0;     ///< The share of the normal speed that is kept.
    float friction = 0;   ///< Coulomb's coefficient, in impacts and in sliding.
    float margin = 0;     ///< The distance at which particles are held off, such as their radius.
    bool inside = false;  ///< Makes all but the shape solid, so that it keeps particles in.
    Space space = Space::World;

    bool operator==(const Surface&) const = default;
};

/// Solid behind the normal.
struct PlaneCollider {
    glm::vec3 point{0};
    glm::vec3 normal{0, 1, 0};
    Surface surface{};

    bool operator==(const PlaneCollider&) const = default;
};

struct SphereCollider {
    glm::vec3 center{0};
    float radius = 1;
    Surface surface{};

    bool operator==(const SphereCollider&) const = default;
};

struct BoxCollider {
    glm::vec3 center{0};
    glm::vec3 size{1};      ///< Full extents.
    glm::vec3 rotation{0};  ///< Degrees about x, then y, then z.
    Surface surface{};

    bool operator==(const BoxCollider&) const = default;
};

struct CapsuleCollider {
    glm::vec3 from{0};
    glm::vec3 to{0, 1, 0};
    float radius = 0.5F;
    Surface surface{};

    bool operator==(const CapsuleCollider&) const = default;
};

/// Ground that is solid below, and carries on level past its edges.
struct HeightFieldCollider {
    Asset<HeightMap> file{};
    glm::vec3 position{0};  ///< Of its middle, at height 0.
    glm::vec3 size{1};      ///< Its extents along x and z, and the y of height 1.
    Surface surface{};

    bool operator==(const HeightFieldCollider&) const = default;
};

/// A signed-distance volume. The solid must lie within the grid.
struct VolumeCollider {
    Asset<DistanceGrid> file{};
    glm::vec3 position{0};
    float scale = 1;
    Surface surface{};

    bool operator==(const VolumeCollider&) const = default;
};

/// Whatever the depth texture of Engine::setCollisionView shows. GPU mode only.
struct DepthCollider {
    float thickness = 0.5F;  ///< How far the solid reaches behind what is seen.
    Surface surface{};

    bool operator==(const DepthCollider&) const = default;
};

using Collider = std::variant<PlaneCollider, SphereCollider, BoxCollider, CapsuleCollider, HeightFieldCollider,
                              VolumeCollider, DepthCollider>;

}  // namespace spindrift
