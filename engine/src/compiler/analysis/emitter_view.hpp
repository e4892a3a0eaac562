#pragma once

#include "compiler/compiled_effect.hpp"

#include <span>

namespace spindrift {

/// A compiled emitter, with the values that one instance has for it.
struct EmitterView {
    const CompiledEmitter& compiled;
    const EmitterValues& values;
    const glsl::Features& features = compiled.features;
    const glsl::Settings& settings = values.settings;

    explicit EmitterView(const CompiledEmitter& emitter) : EmitterView(emitter, emitter.values) {}
    EmitterView(const CompiledEmitter& emitter, const EmitterValues& own) : compiled(emitter), values(own) {}

    /// Gives the least and the greatest that a value can be, for any particle at any age.
    Range extremes(const glsl::ValueSettings& value, const glsl::Curve& curve) const;
    /// Gives the greatest magnitude that it can have.
    float magnitude(const glsl::ValueSettings& value, const glsl::Curve& curve) const;
    /// Gives the least and the greatest product of the emitter's curves for one target of layout/parts.glsl.
    Range factors(int target) const;
    /// Gives the greatest magnitude of that product, and at least 1.
    float greatestFactor(int target) const;
    Range drag() const { return extremes(settings.motion.drag, features.dragCurve); }

    glsl::GuideSettings guide() const { return values.part<glsl::GuideSettings>(settings.parts.guide); }
    glsl::FormSettings form() const { return values.part<glsl::FormSettings>(settings.parts.form); }
    glsl::BeamSettings beam() const { return values.part<glsl::BeamSettings>(settings.parts.beam); }

    glsl::ModuleHeader shape() const { return module(0); }
    glsl::ModuleHeader force(int index) const { return module(1 + index); }
    glsl::ModuleHeader collider(int index) const { return module(1 + features.forceCount + index); }

private:
    glsl::ModuleHeader module(int index) const;
    Range extremesOfStops(int first, int count) const;
};

/// A compiled effect, with the values that one instance has for it.
struct EffectView {
    const CompiledEffect& compiled;
    std::span<const EmitterValues> overrides{};  ///< With none, the values are the effect's own.

    EmitterView operator[](std::size_t index) const {
        const CompiledEmitter& emitter = compiled.emitters[index];
        return {emitter,
                emitter.overrideIndex && !overrides.empty() ? overrides[*emitter.overrideIndex] : emitter.values};
    }
};

}  // namespace spindrift
