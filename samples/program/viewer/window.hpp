#pragma once

#include "context/gl_api.hpp"
#include "scene/camera.hpp"

#include <memory>
#include <string>
#include <vector>

struct GLFWwindow;

namespace spindrift::samples {

/// GLFW and its one window, whose context stays current.
class Window {
public:
    /// The size is in logical pixels.
    static Result<Window> open(Api api, glm::ivec2 size);

    /// For EngineOptions.
    static GetProcAddress::Function getProcAddress(const char* name);

    /// Handles events, and gives the GLFW codes of the keys pressed since the last call.
    std::vector<int> pollKeys();
    /// Sleeps for as long as the window is minimised or hidden. Says whether it was.
    bool waitUntilVisible();
    void present();
    void setTitle(const std::string& title);

    bool closing() const;
    Surface surface() const;
    GLFWwindow* handle() const { return window_.get(); }

private:
    struct Terminate {
        void operator()(GLFWwindow* window) const;
    };

    explicit Window(GLFWwindow* window);

    std::unique_ptr<std::vector<int>> keys_;  ///< On the heap, since GLFW keeps its address.
    std::unique_ptr<GLFWwindow, Terminate> window_;
    std::string title_;
};

}  // namespace spindrift::samples
