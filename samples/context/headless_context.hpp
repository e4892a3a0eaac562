#pragma once

#include "context/gl_api.hpp"

#include <memory>

namespace spindrift::samples {

/// A context that shows no window, and has no default framebuffer to draw into. Several can exist at once.
class HeadlessContext {
public:
    /// Makes a context and makes it current. EGL's is on a hardware device if one will do, else on Mesa's surfaceless
    /// platform. There, the variable SPINDRIFT_RENDERER picks the first device that has its text in its name.
    static Result<HeadlessContext> create(Api api);

    /// This is the loader to put in EngineOptions.
    static GLADapiproc getProcAddress(const char* name);

    /// Makes the context current on this thread, and points <glad/gl.h> at it.
    Status makeCurrent() const;

    Api api() const { return api_; }
    const Renderer& renderer() const { return renderer_; }

private:
    struct Destroy {
        void* display;  ///< This is the EGL display, or for WGL the hidden window. GLFW's window is the context.
        void operator()(void* context) const;
    };

    HeadlessContext(Api api, void* display, void* context) : api_(api), context_(context, Destroy{display}) {}

    Api api_;
    std::unique_ptr<void, Destroy> context_;
    Renderer renderer_;
};

}  // namespace spindrift::samples
