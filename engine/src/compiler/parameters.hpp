#pragma once

#include "compiler/analysis/emitter_view.hpp"
#include "compiler/host_world.hpp"
#include "compiler/value_writer.hpp"

#include <spindrift/engine.hpp>

namespace spindrift {

/// Turns the keys of an emitter's bindings into places among its compiled values.
void resolveBindings(CompiledEffect& effect, std::size_t index, const Emitter& emitter, const ValueWriter& writer);

/// A parameter's value, in the host's world as that was when it was set.
struct GivenValue {
    ParameterValue value;
    HostWorld world{};

    bool operator==(const GivenValue&) const = default;
};

/// One instance's parameters, and its own copies of the values that they change.
class SPINDRIFT_API ParameterOverrides {
public:
    /// Makes the copies at once, so that setting a parameter never allocates.
    explicit ParameterOverrides(const CompiledEffect& effect);

    /// Sets or clears a parameter. The work depends only on what is bound to it. A failure changes nothing.
    Status set(const CompiledEffect& effect, std::string_view name, const std::optional<ParameterValue>& value,
               const HostWorld& world = HostWorld());
    /// Moves the vertices of an emitter's animated mesh shape. A failure changes nothing.
    Status setShapeVertices(const CompiledEffect& effect, std::size_t index, std::span<const glm::vec3> positions);
    std::optional<ParameterValue> get(const CompiledEffect& effect, std::string_view name) const;
    /// Gives the overrides for an edited effect, without the parameters that no longer fit it.
    ParameterOverrides carriedOver(const CompiledEffect& effect, const CompiledEffect& edited) const;

    EffectView viewOf(const CompiledEffect& effect) const { return {effect, values_}; }
    bool anyIsSet() const;
    /// This changes whenever the values do.
    std::uint32_t revision() const { return revision_; }

private:
    Status check(const CompiledEffect& effect, const Parameter& parameter) const;
    void apply(const CompiledEffect& effect, const Parameter& parameter);

    std::vector<std::optional<GivenValue>> given_;  ///< There is one for each of the effect's parameters.
    std::vector<EmitterValues> values_;
    std::map<std::size_t, std::vector<glm::vec3>> movedShapes_;  ///< These are by emitter, for an edit to carry over.
    std::uint32_t revision_ = 0;
};

}  // namespace spindrift
