#pragma once

#include "context/gl_api.hpp"
#include "scene/camera.hpp"

#include <memory>
#include <string>
#include <vector>

struct GLFWwindow;

namespace spindrift::samples {

struct KeyPress {
    int key = 0;           ///< This is GLFW's key code. For a letter, it follows the keyboard's layout.
    bool control = false;  ///< The Command key counts as Control.
    bool shift = false;
};

/// Holds what the user has done to the window. The mouse and typed text go straight to Dear ImGui.
struct Events {
    std::vector<KeyPress> keys{};
    std::string dropped{};  ///< This is the first of any dropped files, in UTF-8.
    bool closeAsked = false;
};

/// Owns GLFW and its one window, whose context stays current.
class Window {
public:
    /// The size is in logical pixels.
    static Result<Window> open(Api api, glm::ivec2 size);

    /// This is the loader to put in EngineOptions.
    static GlLoader::Function getProcAddress(const char* name);

    /// Handles events, and returns those since the last call.
    Events poll();
    /// Sleeps for as long as the window is minimised or hidden, and returns whether it had to.
    bool waitUntilVisible();
    void present();
    void setTitle(const std::string& title);

    Surface surface() const;
    GLFWwindow* handle() const { return window_.get(); }

private:
    struct Terminate {
        void operator()(GLFWwindow* window) const;
    };

    explicit Window(GLFWwindow* window);

    std::unique_ptr<Events> events_;  ///< They are on the heap, since GLFW keeps their address.
    std::unique_ptr<GLFWwindow, Terminate> window_;
    std::string title_;
};

}  // namespace spindrift::samples
