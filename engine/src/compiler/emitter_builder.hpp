#pragma once

#include "compiler/compile.hpp"
#include "compiler/value_writer.hpp"

namespace spindrift {

/// An emitter that is being compiled.
struct EmitterBuilder {
    CompiledEmitter& emitter;
    Detail detail;
    bool hasBindings;
    ValueWriter writer{emitter.values, hasBindings};
    glsl::Features& features = emitter.features;
    glsl::Settings& settings = emitter.values.settings;
    SchedulerSettings& scheduler = emitter.values.scheduler;
};

// Each of these compiles one group of an emitter's keys.
void compileSpawn(EmitterBuilder& out, const Spawn& spawn);
void compileBirth(EmitterBuilder& out, const Birth& birth);
void compileMotion(EmitterBuilder& out, const Motion& motion);
void compileLook(EmitterBuilder& out, const Look& look);
void compileModules(EmitterBuilder& out, const Shape& shape, const Motion& motion);

}  // namespace spindrift
