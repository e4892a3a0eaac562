// This file lets scene.js refuse CPU mode at once, before that mode's module is fetched.
#include "effect/cpu_mode_rules.hpp"

#include <emscripten/bind.h>

namespace spindrift::samples {
namespace {

/// Returns the errors as a string, if there are any.
emscripten::val checkCpuMode(const Effect& effect) {
    const Errors refusals = refusalsOfCpuMode(effect);
    return refusals.empty() ? emscripten::val::undefined() : emscripten::val(toString(refusals));
}

EMSCRIPTEN_BINDINGS(mode) {
    emscripten::function("checkCpuMode", checkCpuMode);
}

}  // namespace
}  // namespace spindrift::samples
