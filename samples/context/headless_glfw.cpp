// Where there is no EGL, a context with no display is that of a hidden window.
#include "context/headless_context.hpp"

#include "context/glfw_hints.hpp"

namespace spindrift::samples {

Result<HeadlessContext> HeadlessContext::create(Api api) {
    GLFWwindow* window = nullptr;
    if (glfwInit() == GLFW_TRUE) {
        glfwDefaultWindowHints();
        hintContext(api);
        glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
        window = glfwCreateWindow(1, 1, "Spindrift", nullptr, nullptr);
        glfwDefaultWindowHints();
    }
    if (window == nullptr) {
        const char* cause = nullptr;
        glfwGetError(&cause);
        return Error{ErrorCode::Gl,
                     {},
                     std::string("cannot make a hidden window with ") + versionName(api) + ": " +
                         (cause != nullptr ? cause : "no reason given")};
    }
    HeadlessContext context(api, nullptr, window);
    if (const Status made = context.makeCurrent(); !made) return made.errors();
    context.renderer_ = currentRenderer();
    return context;
}

GLADapiproc HeadlessContext::getProcAddress(const char* name) {
    return glfwGetProcAddress(name);
}

Status HeadlessContext::makeCurrent() const {
    glfwMakeContextCurrent(static_cast<GLFWwindow*>(context_.get()));
    return loadGl(api_, getProcAddress);
}

void HeadlessContext::Destroy::operator()(void* context) const {
    glfwDestroyWindow(static_cast<GLFWwindow*>(context));
}

}  // namespace spindrift::samples
