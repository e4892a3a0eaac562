#include "gl/webgl.hpp"

#include <emscripten/html5_webgl.h>

// WebGL2 has this in place of mapping. Emscripten links it, but its loader does not find it.
#undef glGetBufferSubData
extern "C" void glGetBufferSubData(GLenum target, GLintptr offset, GLsizeiptr size, void* data);

namespace spindrift::gl {

void loadWebGl(Context& gl, const GlLoader& getProcAddress) {
    gl.GetBufferSubData = glGetBufferSubData;
    gl.ClientWaitSync = nullptr;  // A page may not wait, and the loader gives this one another signature.
    gl.GetQueryObjectui64vEXT =
        reinterpret_cast<PFNGLGETQUERYOBJECTUI64VEXTPROC>(getProcAddress("glGetQueryObjectui64vEXT"));
    gl.KHR_parallel_shader_compile =
        emscripten_webgl_enable_extension(emscripten_webgl_get_current_context(), "KHR_parallel_shader_compile");
    gl.EXT_disjoint_timer_query =
        emscripten_webgl_enable_extension(emscripten_webgl_get_current_context(), "EXT_disjoint_timer_query_webgl2");
}

GLenum nameOfWebGlRenderer() {
    constexpr GLenum unmaskedRenderer = 0x9246;
    const bool tells =
        emscripten_webgl_enable_extension(emscripten_webgl_get_current_context(), "WEBGL_debug_renderer_info");
    return tells ? unmaskedRenderer : GL_RENDERER;
}

}  // namespace spindrift::gl
