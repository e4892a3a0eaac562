// This file binds the self-test for self_test.js.
#include "doctor/doctor.hpp"

#include <emscripten/bind.h>
#include <emscripten/html5_webgl.h>

namespace spindrift::samples {
namespace {

GLADapiproc getProcAddress(const char* name) {
    return reinterpret_cast<GLADapiproc>(emscripten_webgl_get_proc_address(name));
}

/// Runs every check in the current context, and returns the report.
std::string selfTest() {
    const Status loaded = loadGl(Api::Gles, getProcAddress);
    return loaded ? toText(diagnose(getProcAddress)) : loaded.message();
}

EMSCRIPTEN_BINDINGS(doctor) {
    emscripten::function("selfTest", selfTest);
}

}  // namespace
}  // namespace spindrift::samples
