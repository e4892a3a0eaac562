#include "context/headless_context.hpp"

#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <array>
#include <cstdlib>
#include <string_view>
#include <vector>

namespace spindrift::samples {
namespace {

/// Lists the displays to try, with hardware devices first. A display is shared by the whole process, so none is ever
/// terminated.
std::vector<EGLDisplay> candidateDisplays() {
    const auto queryDevices = reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"));
    const auto queryString =
        reinterpret_cast<PFNEGLQUERYDEVICESTRINGEXTPROC>(eglGetProcAddress("eglQueryDeviceStringEXT"));
    std::array<EGLDeviceEXT, 32> devices{};
    EGLint count = 0;
    if (queryDevices != nullptr && queryString != nullptr) queryDevices(EGLint{devices.size()}, devices.data(), &count);

    std::vector<EGLDisplay> displays;
    for (EGLint i = 0; i < count; ++i) {
        const char* extensions = queryString(devices[i], EGL_EXTENSIONS);
        if (extensions != nullptr && std::string_view(extensions).find("device_software") == std::string_view::npos) {
            displays.push_back(eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, devices[i], nullptr));
        }
    }
    displays.push_back(eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr));
    return displays;
}

EGLContext createContext(EGLDisplay display, Api api) {
    static constexpr std::array<EGLint, 7> gl{
        EGL_CONTEXT_MAJOR_VERSION,           3,       EGL_CONTEXT_MINOR_VERSION, 3, EGL_CONTEXT_OPENGL_PROFILE_MASK,
        EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, EGL_NONE};
    static constexpr std::array<EGLint, 3> gles{EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
    if (eglInitialize(display, nullptr, nullptr) == EGL_FALSE) return EGL_NO_CONTEXT;
    if (eglBindAPI(api == Api::Gl ? EGL_OPENGL_API : EGL_OPENGL_ES_API) == EGL_FALSE) return EGL_NO_CONTEXT;
    return eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, api == Api::Gl ? gl.data() : gles.data());
}

}  // namespace

Result<HeadlessContext> HeadlessContext::create(Api api) {
    const char* variable = std::getenv("SPINDRIFT_RENDERER");  // NOLINT(concurrency-mt-unsafe)
    const std::string wanted = variable != nullptr ? variable : "";
    std::string others;
    for (EGLDisplay display : candidateDisplays()) {
        HeadlessContext context(api, display, createContext(display, api));
        if (!context.context_ || !context.makeCurrent()) continue;
        context.renderer_ = currentRenderer();
        if (context.renderer_.name.find(wanted) != std::string::npos) return context;
        others += (others.empty() ? "" : "; ") + context.renderer_.name;
    }
    if (!others.empty()) {
        return Error{ErrorCode::Gl, {}, "SPINDRIFT_RENDERER is \"" + wanted + "\", and the renderers are: " + others};
    }
    return Error{
        ErrorCode::Gl,
        {},
        std::string("no EGL driver gives a ") + versionName(api) + " context; install Mesa or the GPU's own driver"};
}

GLADapiproc HeadlessContext::getProcAddress(const char* name) {
    return eglGetProcAddress(name);
}

Status HeadlessContext::makeCurrent() const {
    if (eglMakeCurrent(context_.get_deleter().display, EGL_NO_SURFACE, EGL_NO_SURFACE, context_.get()) == EGL_FALSE) {
        return Error{ErrorCode::Gl, {}, "cannot make the EGL context current"};
    }
    return loadGl(api_, getProcAddress);
}

void HeadlessContext::Destroy::operator()(void* context) const {
    if (eglGetCurrentContext() == context) {
        // Zink's cache of buffers points into a context that goes with work unfinished, and the next one may crash.
        reinterpret_cast<PFNGLFINISHPROC>(eglGetProcAddress("glFinish"))();
        eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    }
    eglDestroyContext(display, context);
}

}  // namespace spindrift::samples
