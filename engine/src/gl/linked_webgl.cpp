#include "gl/webgl.hpp"

#include <string_view>
#include <type_traits>

#define SPINDRIFT_GL_FUNCTION(name) extern "C" std::remove_pointer_t<decltype(GladGLContext::name)> gl##name;
#include "webgl_functions.inc"
#undef SPINDRIFT_GL_FUNCTION

namespace spindrift::gl {

void linkWebGl(Context& context, std::string_view version) {
    context.ES_VERSION_3_0 = static_cast<int>(version.starts_with("OpenGL ES 3"));
#define SPINDRIFT_GL_FUNCTION(name) context.name = gl##name;
#include "webgl_functions.inc"  // NOLINT(readability-duplicate-include)
#undef SPINDRIFT_GL_FUNCTION
}

}  // namespace spindrift::gl
