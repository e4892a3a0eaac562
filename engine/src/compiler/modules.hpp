#pragma once

#include "compiler/glsl.hpp"

#include <spindrift/motion.hpp>

#include <cstdlib>
#include <type_traits>

namespace spindrift::glsl {

/// The index of T among the alternatives of a variant.
template <class T, class... Alternatives>
constexpr uint indexOf(const std::variant<Alternatives...>* /*variant*/) {
    uint index = 0;
    static_cast<void>((... || (std::is_same_v<T, Alternatives> || (++index, false))));
    return index;
}

/// Every shape, force and collider of shaders/modules as C++, for one emitter. Bounds and CPU mode both use it.
struct Modules : Maths {
    const Texel* extras;
    const Texel* bulkData;

    Modules(const Texel* emitterExtras, const Texel* emitterData) : extras(emitterExtras), bulkData(emitterData) {}

    uvec4 fetchData(uint index) const { return bulkData[index]; }

    // clang-format off
#include "modules/interface.glsl"
#include "modules/grid.glsl"
#include "modules/polyline.glsl"
#include "modules/source.glsl"
    // clang-format on

    /// Only a GPU can see the host's scene.
    Contact sceneContact(const Probe& /*at*/, float thickness, float /*depth*/) {
        return noContact(thickness);
    }

// GLSL cannot leave a parameter unnamed.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-parameter"
#include "modules.inc"
#pragma GCC diagnostic pop

    // A module that leaves one of these out gets the following.
    float smoothLengthOf(const auto& /*force*/) {
        return endless;
    }
    float clockRateOf(const auto& /*force*/) {
        return 0;
    }
    vec4 poseOf(const auto& /*collider*/) {
        return vec4(0);
    }

#define SPINDRIFT_CASE(Kind, Struct)                                               \
    case indexOf<spindrift::Struct>(static_cast<const spindrift::Kind*>(nullptr)): \
        return visitor(load<Struct>(extras + header.fields));

    // Each of these calls the visitor with the module's own struct.
    auto visitShape(const ModuleHeader& header, const auto& visitor) const {
        switch (header.type) { SPINDRIFT_SHAPES(SPINDRIFT_CASE) default : std::abort(); }
    }
    auto visitForce(const ModuleHeader& header, const auto& visitor) const {
        switch (header.type) { SPINDRIFT_FORCES(SPINDRIFT_CASE) default : std::abort(); }
    }
    auto visitCollider(const ModuleHeader& header, const auto& visitor) const {
        switch (header.type) { SPINDRIFT_COLLIDERS(SPINDRIFT_CASE) default : std::abort(); }
    }
#undef SPINDRIFT_CASE
};

}  // namespace spindrift::glsl
