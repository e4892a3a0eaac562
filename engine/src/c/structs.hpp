// Turns what a C host fills in into the engine's own types.
#pragma once

#include <spindrift/spindrift.h>
#include <spindrift/engine.hpp>

#include <cstring>
#include <optional>

namespace spindrift::c {

/// Makes a glm vector or matrix from its components.
template <class Glm>
Glm fromArray(const auto* components) {
    Glm value{};
    std::memcpy(static_cast<void*>(&value), components, sizeof value);
    return value;
}

template <class Glm>
void toArray(const Glm& value, auto* components) {
    std::memcpy(components, &value, sizeof value);
}

/// Says which engine to make, and how.
struct EngineChoice {
    EngineOptions options{};
    bool onCpu = false;
    std::optional<unsigned> threads{};
};

Result<EngineChoice> fromC(const SpindriftEngineOptions* options);
/// Null gives the defaults.
Result<PlayOptions> fromC(const SpindriftPlayOptions* options);
/// Null gives the defaults.
Result<BurstRequest> fromC(const SpindriftBurstRequest* request);
Result<View> fromC(const SpindriftView* view);

}  // namespace spindrift::c
