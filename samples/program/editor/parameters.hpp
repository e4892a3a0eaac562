#pragma once

#include <spindrift/effect.hpp>
#include <spindrift/instance.hpp>

#include <string>
#include <vector>

namespace spindrift::samples {

/// Describes the control for one of the parameters that an effect's bindings name.
struct ParameterControl {
    std::string name;
    ParameterValue resting{
        1.0F};        ///< This value leaves the effect as it is written. With four components it is a colour.
    float least = 0;  ///< These two are the ends of a number's slider.
    float greatest = 1;
    bool isWhole = false;
};

/// Returns a control for each parameter, in the order of first use. The effect need not be valid.
std::vector<ParameterControl> parameterControls(Effect effect);

/// Binds a key, in the form of Binding::key, unless that is already done. A number is multiplied by the parameter, and
/// a vector or a colour is set to it.
void bindKey(Emitter& emitter, const std::string& key, const std::string& parameter);
/// Returns a usual name for a parameter that is bound to this key, or nothing if the key cannot be bound.
std::optional<std::string> suggestParameter(const Emitter& emitter, const std::string& key);

}  // namespace spindrift::samples
