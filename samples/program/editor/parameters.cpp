#include "program/editor/parameters.hpp"

#include "program/editor/properties.hpp"

#include <spindrift/property.hpp>

#include <algorithm>
#include <cmath>

namespace spindrift::samples {
namespace {

/// Returns the number, vector or colour that a binding's key names: of a range or a value, the first.
std::optional<Property> boundProperty(const Property& property, const std::string& path, const std::string& key) {
    using enum Property::Kind;
    const Property::Kind kind = property.kind();
    const bool isNamed = path.size() >= key.size();
    if (isNamed && (kind == Number || kind == Count || kind == Vector || kind == Rgba)) return property;
    if (kind == MinMax && isNamed) return property[0];
    // A key may leave out "start" before "min" or "max".
    if (kind == Animated && (isNamed || key[path.size() + 1] == 'm')) return property[0][0];
    for (std::size_t i = 0; i < property.size(); ++i) {
        const std::string next = childPath(property, path, i);
        const bool leadsThere = key == next || key.starts_with(next + ".") || key.starts_with(next + "[");
        if (leadsThere) return boundProperty(property[i], next, key);
    }
    return {};
}

ParameterControl controlFor(const Binding& binding, const Property& bound) {
    constexpr float greatestFactor = 4;
    ParameterControl control{binding.parameter};
    const std::span<const float> components = bound.components();
    const bool isColor = bound.kind() == Property::Kind::Rgba;
    if (binding.mode == BindMode::Multiply) {
        if (isColor) control.resting = Color(1);
        control.greatest = greatestFactor;
        return control;
    }
    control.resting = 0.0F;
    control.resting.length = std::max(static_cast<int>(components.size()), 1);
    if (!components.empty()) {
        if (binding.mode == BindMode::Set)
            std::copy(components.begin(), components.end(), &control.resting.components.x);
        return control;
    }
    const auto written = static_cast<float>(bound.number());
    const float reach = std::max(std::abs(written), 1.0F) * greatestFactor;
    const float offset = binding.mode == BindMode::Add ? written : 0;
    control.resting = written - offset;
    control.least = std::max(written < 0 || offset != 0 ? -reach : 0, static_cast<float>(bound.least()) - offset);
    control.greatest = std::min(reach, static_cast<float>(bound.greatest()) - offset);
    control.isWhole = bound.kind() == Property::Kind::Count;
    return control;
}

std::optional<Property::Kind> kindOfKey(const Emitter& emitter, const std::string& key) {
    Effect holder;
    holder.emitters = {emitter};
    const std::optional<Property> bound = boundProperty(Property(holder).child("emitters")[0], {}, key);
    return bound ? std::optional(bound->kind()) : std::nullopt;
}

}  // namespace

std::vector<ParameterControl> parameterControls(Effect effect) {
    std::vector<ParameterControl> controls;
    const Property emitters = Property(effect).child("emitters");
    for (std::size_t i = 0; i < effect.emitters.size(); ++i) {
        for (const Binding& binding : effect.emitters[i].bind) {
            const std::optional<Property> bound = boundProperty(emitters[i], {}, binding.key);
            if (!bound || binding.parameter.empty()) continue;
            const ParameterControl control = controlFor(binding, *bound);
            const auto same = std::find_if(controls.begin(), controls.end(),
                                           [&](const ParameterControl& other) { return other.name == control.name; });
            if (same == controls.end()) {
                controls.push_back(control);
            } else if (control.resting.length < same->resting.length) {
                *same = control;  // A number can be bound to a vector, but not the other way round.
            }
        }
    }
    return controls;
}

void bindKey(Emitter& emitter, const std::string& key, const std::string& parameter) {
    const std::optional<Property::Kind> kind = kindOfKey(emitter, key);
    const bool isNumber = kind == Property::Kind::Number || kind == Property::Kind::Count;
    const Binding binding{parameter, key, isNumber ? BindMode::Multiply : BindMode::Set};
    if (std::find(emitter.bind.begin(), emitter.bind.end(), binding) == emitter.bind.end()) {
        emitter.bind.push_back(binding);
    }
}

std::optional<std::string> suggestParameter(const Emitter& emitter, const std::string& key) {
    const std::optional<Property::Kind> kind = kindOfKey(emitter, key);
    Effect trial;
    trial.emitters = {emitter};
    trial.emitters[0].bind = {{"trial", key}};
    if (!kind || hasErrorAt(validate(trial).errors(), "emitters[0].bind")) return {};
    if (kind == Property::Kind::Rgba) return "color";
    if (kind != Property::Kind::Vector) return "power";
    const std::string lastKey = key.substr(key.rfind('.') + 1);
    return lastKey == "to" ? "target" : lastKey;
}

}  // namespace spindrift::samples
