#include "program/viewer/window.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <utility>

namespace spindrift::samples {
namespace {

Error cannotOpen() {
    const char* cause = nullptr;
    glfwGetError(&cause);
    Error error{ErrorCode::Gl,
                {},
                std::string("cannot open a window (") + (cause != nullptr ? cause : "no reason given") +
                    "); `spindrift render` draws a picture with no display"};
    glfwTerminate();
    return error;
}

void hintContext(Api api) {
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    if (api == Api::Gl) {
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    } else {
        glfwWindowHint(GLFW_CLIENT_API, GLFW_OPENGL_ES_API);
    }
}

void queueKey(GLFWwindow* window, int key, int /*scancode*/, int action, int /*modifiers*/) {
    if (action == GLFW_PRESS) static_cast<std::vector<int>*>(glfwGetWindowUserPointer(window))->push_back(key);
}

bool isVisible(GLFWwindow* window) {
    return glfwGetWindowAttrib(window, GLFW_VISIBLE) == GLFW_TRUE &&
           glfwGetWindowAttrib(window, GLFW_ICONIFIED) == GLFW_FALSE;
}

}  // namespace

Result<Window> Window::open(Api api, glm::ivec2 size) {
    if (glfwInit() == GLFW_FALSE) return cannotOpen();
    hintContext(api);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    GLFWwindow* handle = glfwCreateWindow(size.x, size.y, "Spindrift", nullptr, nullptr);
    if (handle == nullptr) return cannotOpen();

    Window window(handle);
    if (const Status loaded = loadGl(api, getProcAddress); !loaded) return loaded.errors();
    return window;
}

Window::Window(GLFWwindow* window) : keys_(std::make_unique<std::vector<int>>()), window_(window) {
    glfwMakeContextCurrent(window);
    glfwSwapInterval(1);
    glfwSetWindowUserPointer(window, keys_.get());
    glfwSetKeyCallback(window, queueKey);
}

void Window::Terminate::operator()(GLFWwindow* /*window*/) const {
    glfwTerminate();
}

GetProcAddress::Function Window::getProcAddress(const char* name) {
    return glfwGetProcAddress(name);
}

std::vector<int> Window::pollKeys() {
    glfwPollEvents();
    return std::exchange(*keys_, {});
}

bool Window::waitUntilVisible() {
    bool waited = false;
    for (; !isVisible(handle()) && !closing(); waited = true) glfwWaitEvents();
    return waited;
}

void Window::present() {
    glfwSwapBuffers(handle());
}

void Window::setTitle(const std::string& title) {
    if (title == title_) return;
    title_ = title;
    glfwSetWindowTitle(handle(), title.c_str());
}

bool Window::closing() const {
    return glfwWindowShouldClose(handle()) == GLFW_TRUE;
}

Surface Window::surface() const {
    Surface surface;
    glfwGetFramebufferSize(handle(), &surface.size.x, &surface.size.y);
    glfwGetWindowContentScale(handle(), &surface.pixelRatio, nullptr);
    surface.size = {std::max(surface.size.x, 1), std::max(surface.size.y, 1)};
    return surface;
}

}  // namespace spindrift::samples
