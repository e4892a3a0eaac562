#include "gl/context.hpp"

#include "gl/webgl.hpp"

#include <algorithm>
#include <string_view>

namespace spindrift::gl {
namespace {

Capabilities findCapabilities(const Context& gl, Dialect dialect) {
    const bool desktop = dialect == Dialect::Gl330;
    Capabilities has{.dialect = dialect};
    has.feedbackObjects = !desktop || gl.VERSION_4_0 != 0 || gl.ARB_transform_feedback2 != 0;
    has.indexedBlending = gl.VERSION_4_0 != 0 || gl.ES_VERSION_3_2 != 0 || gl.ARB_draw_buffers_blend != 0;
    has.baseInstance = gl.VERSION_4_2 != 0;
    has.clipControl = gl.VERSION_4_5 != 0 || gl.ARB_clip_control != 0 || gl.EXT_clip_control != 0;
    has.compute = gl.VERSION_4_3 != 0 || gl.ES_VERSION_3_1 != 0;
    has.textureBuffersAsExtension = gl.ES_VERSION_3_1 != 0 && gl.ES_VERSION_3_2 == 0 && gl.EXT_texture_buffer != 0;
    has.textureBuffers = desktop || gl.ES_VERSION_3_2 != 0 || has.textureBuffersAsExtension;
    has.clipDistances = desktop ? gl.integer(GL_MAX_CLIP_DISTANCES) : 0;
    has.drawBuffers = gl.integer(GL_MAX_DRAW_BUFFERS);
    has.textureSide = gl.integer(GL_MAX_TEXTURE_SIZE);

    // GL 3.3 promises texture buffers of only 65,536 texels. A driver near that floor is better served by rows.
    const int texelsPerRow = std::min(has.textureSide, 4096);
    const std::size_t inRows = static_cast<std::size_t>(texelsPerRow) * has.textureSide;
    const std::size_t inBuffer = has.textureBuffers ? gl.integer(GL_MAX_TEXTURE_BUFFER_SIZE) : 0;
    has.texelsPerRow = inBuffer >= inRows ? 0 : texelsPerRow;
    has.mostTexels = std::max(inRows, inBuffer);
    return has;
}

}  // namespace

Result<std::unique_ptr<Context>> loadContext(const EngineOptions& options) {
    GlLoader getProcAddress = options.getProcAddress;
    if (!getProcAddress) return Error{ErrorCode::InvalidValue, "getProcAddress", "must not be null"};
    const auto getString = reinterpret_cast<PFNGLGETSTRINGPROC>(getProcAddress("glGetString"));
    const auto* version = getString != nullptr ? reinterpret_cast<const char*>(getString(GL_VERSION)) : nullptr;
    if (version == nullptr) return Error{ErrorCode::Gl, "", "no GL context is current"};

    auto gl = std::make_unique<Context>();
    const bool es = std::string_view(version).starts_with("OpenGL ES");
#ifdef SPINDRIFT_SMALL
    linkWebGl(*gl, version);
#else
    const auto find = [](void* finder, const char* name) { return (*static_cast<GlLoader*>(finder))(name); };
    (es ? gladLoadGLES2ContextUserPtr : gladLoadGLContextUserPtr)(gl.get(), find, &getProcAddress);
#endif
    if ((es ? gl->ES_VERSION_3_0 : gl->VERSION_3_3) == 0) {
        return Error{ErrorCode::Unsupported, "", std::string("GL 3.3 or GLES 3.0 is needed, and this is ") + version};
    }
    GLenum rendererName = GL_RENDERER;
#ifdef __EMSCRIPTEN__
    loadWebGl(*gl, getProcAddress);
    rendererName = nameOfWebGlRenderer();
#endif
    gl->has = findCapabilities(*gl, es ? Dialect::Es300 : Dialect::Gl330);
    gl->has.compute &= options.useCompute;
    if (gl->VERSION_4_0 == 0 && gl->ARB_draw_buffers_blend != 0) {
        gl->BlendFuncSeparatei = gl->BlendFuncSeparateiARB;
        gl->BlendEquationSeparatei = gl->BlendEquationSeparateiARB;
    }
    if (gl->has.textureBuffersAsExtension) gl->TexBuffer = gl->TexBufferEXT;
    gl->workarounds = findWorkarounds(reinterpret_cast<const char*>(getString(rendererName)), version);
    gl->hostState = options.hostState;
    gl->colorSpace = options.colorSpace;
    gl->isTimed = options.measureGpuTime && (!es || gl->EXT_disjoint_timer_query != 0);
    gl->memoryLimit = options.memoryLimit.value_or(~std::size_t{0});
    return gl;
}

}  // namespace spindrift::gl
