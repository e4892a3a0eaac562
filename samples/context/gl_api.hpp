#pragma once

#include <spindrift/result.hpp>

#include <glad/gl.h>

#include <string>

namespace spindrift::samples {

/// GL 3.3 core or GLES 3.0.
enum class Api { Gl, Gles };

/// Returns "GL 3.3" or "GLES 3.0".
const char* versionName(Api api);

/// Points the functions of <glad/gl.h> at the current context. The engine has a loader of its own.
Status loadGl(Api api, GLADloadfunc getProcAddress);

/// Describes the device or the software rasteriser behind a context.
struct Renderer {
    std::string name;
    bool software = false;
};

/// Returns the renderer of the current context. Call loadGl first.
Renderer currentRenderer();

}  // namespace spindrift::samples
