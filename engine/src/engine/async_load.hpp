#pragma once

#include "resources/loaded_effect.hpp"

namespace spindrift {

/// An effect whose programs are compiled over several updates. Once they are all in the cache, making its resources
/// costs no more than it would for an effect that had been loaded before.
struct AsyncLoad {
    LoadedEffect* effect = nullptr;
    std::vector<Permutation> wanted{};
    std::vector<ProgramRequest> requests{};  ///< These are for the first of those, and keep them in the cache.
    bool hasResources = false;

    /// Starts or finishes one program and sets `hasWorked`, or makes the resources if none is left. While the driver
    /// compiles in parallel, it only sets `hasWorked`.
    Status makeResources(SharedResources& shared, std::span<const CompiledEffect* const> all, bool& hasWorked);
};

}  // namespace spindrift
