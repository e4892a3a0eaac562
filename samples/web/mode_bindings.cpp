// This file lets scene.js refuse CPU mode at once, before that mode's module is fetched.
#include "compiler/compile.hpp"
#include "engine/engine_state.hpp"

#include <emscripten/bind.h>

namespace spindrift::samples {
namespace {

/// Returns the errors as a string, if there are any.
emscripten::val checkCpuMode(const Effect& effect) {
    const Errors refusals = refusalsOfCpuMode(compile(effect));
    return refusals.empty() ? emscripten::val::undefined() : emscripten::val(toString(refusals));
}

EMSCRIPTEN_BINDINGS(mode) {
    emscripten::function("checkCpuMode", checkCpuMode);
}

}  // namespace
}  // namespace spindrift::samples
