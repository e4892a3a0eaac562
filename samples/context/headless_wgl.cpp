#include "context/headless_context.hpp"

#include <windows.h>

#include <array>

namespace spindrift::samples {
namespace {

// These declarations come from WGL_ARB_create_context and its profiles, for which the Windows SDK has no header.
using CreateContext = HGLRC(WINAPI*)(HDC device, HGLRC shared, const int* attributes);
enum { MajorVersion = 0x2091, MinorVersion = 0x2092, Profile = 0x9126, CoreProfile = 1, EsProfile = 4 };

/// WGL makes a context only for a window. This one is never shown.
HWND createHiddenWindow() {
    HWND window = CreateWindowW(L"STATIC", L"Spindrift", WS_POPUP, 0, 0, 1, 1, nullptr, nullptr, nullptr, nullptr);
    PIXELFORMATDESCRIPTOR format{};
    format.nSize = sizeof format;
    format.nVersion = 1;
    format.dwFlags = PFD_DRAW_TO_WINDOW | PFD_SUPPORT_OPENGL;
    format.cColorBits = 32;
    SetPixelFormat(GetDC(window), ChoosePixelFormat(GetDC(window), &format), &format);
    return window;
}

/// A legacy context is made first, because only a current context can find the function that makes one of a given
/// version.
HGLRC createContext(HDC device, Api api) {
    static constexpr std::array<int, 7> gl{MajorVersion, 3, MinorVersion, 3, Profile, CoreProfile, 0};
    static constexpr std::array<int, 7> gles{MajorVersion, 3, MinorVersion, 0, Profile, EsProfile, 0};
    HGLRC old = wglCreateContext(device);
    wglMakeCurrent(device, old);
    const auto create = reinterpret_cast<CreateContext>(HeadlessContext::getProcAddress("wglCreateContextAttribsARB"));
    HGLRC context = create != nullptr ? create(device, nullptr, api == Api::Gl ? gl.data() : gles.data()) : nullptr;
    wglDeleteContext(old);
    return context;
}

}  // namespace

Result<HeadlessContext> HeadlessContext::create(Api api) {
    HWND window = createHiddenWindow();
    HeadlessContext context(api, window, createContext(GetDC(window), api));
    if (!context.context_) DestroyWindow(window);
    if (!context.context_ || !context.makeCurrent()) {
        return Error{ErrorCode::Gl, {}, std::string("the graphics driver gives no ") + versionName(api) + " context"};
    }
    context.renderer_ = currentRenderer();
    return context;
}

GLADapiproc HeadlessContext::getProcAddress(const char* name) {
    // The system's library has GL 1.1, and the driver has the rest.
    const PROC old = GetProcAddress(GetModuleHandleW(L"opengl32"), name);
    return reinterpret_cast<GLADapiproc>(old != nullptr ? old : wglGetProcAddress(name));
}

Status HeadlessContext::makeCurrent() const {
    if (wglMakeCurrent(GetDC(static_cast<HWND>(context_.get_deleter().display)), static_cast<HGLRC>(context_.get())) ==
        FALSE) {
        return Error{ErrorCode::Gl, {}, "cannot make the WGL context current"};
    }
    return loadGl(api_, getProcAddress);
}

void HeadlessContext::Destroy::operator()(void* context) const {
    wglDeleteContext(static_cast<HGLRC>(context));
    DestroyWindow(static_cast<HWND>(display));
}

}  // namespace spindrift::samples
