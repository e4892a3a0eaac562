#pragma once

#include "resources/loaded_effect.hpp"

namespace spindrift {

/// Gives a loaded effect new resources, and perhaps a new description, while its instances play on. Everything that can
/// fail is done in prepare, which changes nothing of the old effect.
class Replacement {
public:
    /// Particles are kept only if `keepsRecords`, and only in the trees whose records still mean the same.
    static Result<Replacement> prepare(SharedResources& shared, const LoadedEffect& old, const CompiledEffect& compiled,
                                       std::span<const CompiledEffect* const> all, bool keepsRecords);
    /// The effect's `compiled` must be what was prepared for, by the time that it is next used.
    void commit(LoadedEffect& effect) noexcept;

private:
    struct InstanceParts {
        ParameterOverrides parameters;
        std::vector<TreeState> trees;
        EmitterTable::Range blocks{};
    };

    EffectResources resources_;
    std::vector<std::optional<std::size_t>> origins_;  ///< Each new tree continues this old one, or none.
    std::vector<InstanceParts> instances_;
};

}  // namespace spindrift
