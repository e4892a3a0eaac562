#pragma once

#include "gl/context.hpp"

#include <string_view>

namespace spindrift::gl {

/// Takes the place of the loader in a build with SPINDRIFT_SMALL, which alone has it.
void linkWebGl(Context& context, std::string_view version);

/// Completes the functions of a WebGL2 context, in which glad sees only GLES 3.0. Only Emscripten builds have it.
void loadWebGl(Context& gl, const GlLoader& getProcAddress);

/// Gives the name under which glGetString has the driver behind the browser, where the browser tells.
GLenum nameOfWebGlRenderer();

}  // namespace spindrift::gl
