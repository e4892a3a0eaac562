#pragma once

#include "gl/context.hpp"

namespace spindrift::gl {

/// Completes the functions of a WebGL2 context, in which glad sees only GLES 3.0. Only Emscripten builds have it.
void loadWebGl(Context& gl, const GlLoader& getProcAddress);

/// Gives the name under which glGetString has the driver behind the browser, where the browser tells.
GLenum nameOfWebGlRenderer();

}  // namespace spindrift::gl
