#include "program/viewer/window.hpp"

#include "context/glfw_hints.hpp"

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

Events& eventsOf(GLFWwindow* window) {
    return *static_cast<Events*>(glfwGetWindowUserPointer(window));
}

void queueKey(GLFWwindow* window, int key, int scancode, int action, int modifiers) {
    if (action != GLFW_PRESS) return;
    // GLFW's codes name positions on a US keyboard, and a German one has Y in the place of Z. So letters go by their
    // names.
    const char* name = glfwGetKeyName(key, scancode);
    if (name != nullptr && name[0] >= 'a' && name[0] <= 'z') key = GLFW_KEY_A + (name[0] - 'a');
    eventsOf(window).keys.push_back(
        {key, (modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER)) != 0, (modifiers & GLFW_MOD_SHIFT) != 0});
}

void queueDrop(GLFWwindow* window, int count, const char** files) {
    if (count > 0) eventsOf(window).dropped = files[0];
}

void queueClose(GLFWwindow* window) {
    eventsOf(window).closeAsked = true;
    // The window is restored, because there may be a question to answer before it closes.
    if (glfwGetWindowAttrib(window, GLFW_ICONIFIED) == GLFW_TRUE) glfwRestoreWindow(window);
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

Window::Window(GLFWwindow* window) : events_(std::make_unique<Events>()), window_(window) {
    glfwMakeContextCurrent(window);
    glfwSwapInterval(1);
    glfwSetWindowUserPointer(window, events_.get());
    glfwSetKeyCallback(window, queueKey);
    glfwSetDropCallback(window, queueDrop);
    glfwSetWindowCloseCallback(window, queueClose);
}

void Window::Terminate::operator()(GLFWwindow* /*window*/) const {
    glfwTerminate();
}

GlLoader::Function Window::getProcAddress(const char* name) {
    return glfwGetProcAddress(name);
}

Events Window::poll() {
    glfwPollEvents();
    return std::exchange(*events_, {});
}

bool Window::waitUntilVisible() {
    bool waited = false;
    for (; !isVisible(handle()) && !events_->closeAsked; waited = true) glfwWaitEvents();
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

Surface Window::surface() const {
    Surface surface;
    glfwGetFramebufferSize(handle(), &surface.size.x, &surface.size.y);
    glfwGetWindowContentScale(handle(), &surface.pixelRatio, nullptr);
    surface.size = {std::max(surface.size.x, 1), std::max(surface.size.y, 1)};
    return surface;
}

}  // namespace spindrift::samples
