#pragma once

#include "compiler/compile.hpp"
#include "compiler/value_writer.hpp"

#include <algorithm>

namespace spindrift {

/// An emitter that is being compiled.
struct EmitterBuilder {
    CompiledEmitter& emitter;
    Detail detail;
    std::span<const Binding> bindings;
    bool hasBindings = !bindings.empty();
    ValueWriter writer{emitter.values, hasBindings};
    glsl::Features& features = emitter.features;
    glsl::Settings& settings = emitter.values.settings;
    SchedulerSettings& scheduler = emitter.values.scheduler;

    /// Whether a parameter can change a key that starts with this.
    bool binds(std::string_view prefix) const {
        return std::any_of(bindings.begin(), bindings.end(),
                           [prefix](const Binding& binding) { return binding.key.starts_with(prefix); });
    }
};

// Each of these compiles one group of an emitter's keys.
void compileSpawn(EmitterBuilder& out, const Spawn& spawn);
void compileBirth(EmitterBuilder& out, const Birth& birth);
void compileMotion(EmitterBuilder& out, const Motion& motion);
void compileLook(EmitterBuilder& out, const Look& look);
void compileForm(EmitterBuilder& out, const Emitter& emitter);
void compileMaterial(EmitterBuilder& out, const Look& look);
void compileCurves(EmitterBuilder& out, const std::vector<Modulation>& curves);
void compileModules(EmitterBuilder& out, const Shape& shape, const Motion& motion);

/// Finds how much of a sprite can be seen. It reads the features, so it comes after all the others.
void compileOutline(EmitterBuilder& out, const Look& look);

}  // namespace spindrift
