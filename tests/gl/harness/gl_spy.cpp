#include "gl_spy.hpp"

#include "context/headless_context.hpp"

#include <map>
#include <string_view>
#include <utility>

namespace spindrift::test {
namespace {

GlTraffic traffic;

/// Stands in for a GL function of type `Function`, and shows its arguments to `Observer` first.
template <class Function, class Observer>
struct Spy;

template <class Return, class... Arguments, class Observer>
struct Spy<Return(GLAD_API_PTR*)(Arguments...), Observer> {
    static inline Return(GLAD_API_PTR* real)(Arguments...) = nullptr;

    static Return GLAD_API_PTR call(Arguments... arguments) {
        Observer{}(arguments...);
        return real(arguments...);
    }

    static GlLoader::Function around(GlLoader::Function function) {
        real = reinterpret_cast<decltype(real)>(function);
        return reinterpret_cast<GlLoader::Function>(&call);
    }
};

using Wrap = GlLoader::Function (*)(GlLoader::Function);

template <class Function, class Observer>
Wrap spy(Observer /*observer*/) {
    return &Spy<Function, Observer>::around;
}

void countBufferData(GLsizeiptr bytes, const void* data) {
    if (data) traffic.bufferBytes += bytes;
}

void countMapping(GLsizeiptr bytes, GLbitfield access) {
    if (access & GL_MAP_READ_BIT) ++traffic.waits;
    if (access & GL_MAP_WRITE_BIT) traffic.bufferBytes += bytes;
}

void countTexels(GLsizei width, GLsizei height, const void* pixels) {
    GLint source = 0;
    glGetIntegerv(GL_PIXEL_UNPACK_BUFFER_BINDING, &source);
    if (pixels && source == 0) traffic.texels += width * height;
}

/// The engine takes short cuts on llvmpipe. In ES it is not told, so that the way of every other driver is tested too.
const GLubyte* GLAD_API_PTR disguisedString(GLenum name) {
    const bool hidden =
        name == GL_RENDERER &&
        std::string_view(reinterpret_cast<const char*>(glGetString(GL_VERSION))).starts_with("OpenGL ES");
    return hidden ? reinterpret_cast<const GLubyte*>("A graphics card") : glGetString(name);
}

const std::map<std::string_view, Wrap> spies{
    {"glGetString", [](GlLoader::Function) { return reinterpret_cast<GlLoader::Function>(&disguisedString); }},
    {"glLinkProgram", spy<PFNGLLINKPROGRAMPROC>([](auto...) { ++traffic.links; })},
    {"glBeginTransformFeedback", spy<PFNGLBEGINTRANSFORMFEEDBACKPROC>([](auto...) { ++traffic.passes; })},
    {"glBufferData", spy<PFNGLBUFFERDATAPROC>([](auto, auto bytes, auto data, auto) { countBufferData(bytes, data); })},
    {"glBufferSubData",
     spy<PFNGLBUFFERSUBDATAPROC>([](auto, auto, auto bytes, auto data) { countBufferData(bytes, data); })},
    {"glMapBufferRange",
     spy<PFNGLMAPBUFFERRANGEPROC>([](auto, auto, auto bytes, auto access) { countMapping(bytes, access); })},
    {"glTexImage2D", spy<PFNGLTEXIMAGE2DPROC>([](auto, auto, auto, auto width, auto height, auto, auto, auto,
                                                 auto pixels) { countTexels(width, height, pixels); })},
    {"glTexSubImage2D", spy<PFNGLTEXSUBIMAGE2DPROC>([](auto, auto, auto, auto, auto width, auto height, auto, auto,
                                                       auto pixels) { countTexels(width, height, pixels); })},
    {"glGetBufferSubData", spy<PFNGLGETBUFFERSUBDATAPROC>([](auto...) { ++traffic.waits; })},
    {"glReadPixels", spy<PFNGLREADPIXELSPROC>([](auto...) { ++traffic.waits; })},
    {"glGetIntegerv", spy<PFNGLGETINTEGERVPROC>([](auto...) { ++traffic.queries; })},
    {"glGetIntegeri_v", spy<PFNGLGETINTEGERI_VPROC>([](auto...) { ++traffic.queries; })},
    {"glGetInteger64v", spy<PFNGLGETINTEGER64VPROC>([](auto...) { ++traffic.queries; })},
    {"glGetInteger64i_v", spy<PFNGLGETINTEGER64I_VPROC>([](auto...) { ++traffic.queries; })},
    {"glGetBooleanv", spy<PFNGLGETBOOLEANVPROC>([](auto...) { ++traffic.queries; })},
    {"glGetFloatv", spy<PFNGLGETFLOATVPROC>([](auto...) { ++traffic.queries; })},
    {"glGetError", spy<PFNGLGETERRORPROC>([](auto...) { ++traffic.queries; })},
    {"glIsEnabled", spy<PFNGLISENABLEDPROC>([](auto...) { ++traffic.queries; })},
    {"glIsProgram", spy<PFNGLISPROGRAMPROC>([](auto...) { ++traffic.queries; })},
    {"glFinish", spy<PFNGLFINISHPROC>([] { ++traffic.waits; })},
};

}  // namespace

GlLoader::Function spyingGetProcAddress(const char* name) {
    const GlLoader::Function function = samples::HeadlessContext::getProcAddress(name);
    const auto found = spies.find(name);
    return function && found != spies.end() ? found->second(function) : function;
}

GlTraffic takeGlTraffic() {
    return std::exchange(traffic, {});
}

}  // namespace spindrift::test
