// These functions convert between the structs of the C API and the engine's own types.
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

/// C passes an optional value as a pointer that may be null.
template <class T>
std::optional<T> optionalOf(const T* value) {
    return value != nullptr ? std::optional(*value) : std::nullopt;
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
/// Writes into a view that the caller keeps, so that its list of lights is not allocated again.
Status fromC(const SpindriftView* view, View& camera);
LevelOfDetail fromC(const SpindriftLevelOfDetail& detail);

SpindriftInstanceSettings settingsToC(const InstanceSettings& settings);

}  // namespace spindrift::c
