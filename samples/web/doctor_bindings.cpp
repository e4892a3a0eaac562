// This file binds the self-test for self_test.js.
#include "doctor/doctor.hpp"

#include <emscripten/bind.h>
#include <emscripten/html5_webgl.h>

namespace spindrift::samples {
namespace {

GLADapiproc getProcAddress(const char* name) {
    return reinterpret_cast<GLADapiproc>(emscripten_webgl_get_proc_address(name));
}

/// Runs every check in the current context, and returns the report. GL_RENDERER names only the browser, so the caller
/// names the driver.
std::string selfTest(const std::string& renderer) {
    if (const Status loaded = loadGl(Api::Gles, getProcAddress); !loaded) return loaded.message();
    Diagnosis diagnosis = diagnose(getProcAddress);
    diagnosis.renderer.name = renderer;
    return toText(diagnosis);
}

EMSCRIPTEN_BINDINGS(doctor) {
    emscripten::function("selfTest", selfTest);
}

}  // namespace
}  // namespace spindrift::samples
