#pragma once

#include <spindrift/result.hpp>

#include <glad/gl.h>

#include <string>

namespace spindrift::samples {

/// GL 3.3 core or GLES 3.0.
enum class Api { Gl, Gles };

/// "GL 3.3" or "GLES 3.0".
const char* versionName(Api api);

/// Points the functions of <glad/gl.h> at the current context. The engine has a loader of its own.
Status loadGl(Api api, GLADloadfunc getProcAddress);

/// What draws for a context.
struct Renderer {
    std::string name;
    bool software = false;
};

/// Of the current context, after loadGl.
Renderer currentRenderer();

}  // namespace spindrift::samples
