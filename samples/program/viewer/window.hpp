#pragma once

#include "context/gl_api.hpp"
#include "scene/camera.hpp"

#include <memory>
#include <string>
#include <vector>

struct GLFWwindow;

namespace spindrift::samples {

struct KeyPress {
    int key = 0;           ///< GLFW's code; for a letter, the one that the keyboard's layout puts there.
    bool control = false;  ///< Or Command.
    bool shift = false;
};

/// What the user has done to the window. The mouse and typed text go straight to Dear ImGui.
struct Events {
    std::vector<KeyPress> keys{};
    std::string dropped{};  ///< The first of any files, in UTF-8.
    bool closeAsked = false;
};

/// GLFW and its one window, whose context stays current.
class Window {
public:
    /// The size is in logical pixels.
    static Result<Window> open(Api api, glm::ivec2 size);

    /// For EngineOptions.
    static GlLoader::Function getProcAddress(const char* name);

    /// Handles events, and gives those since the last call.
    Events poll();
    /// Sleeps for as long as the window is minimised or hidden. Says whether it was.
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

    std::unique_ptr<Events> events_;  ///< On the heap, since GLFW keeps its address.
    std::unique_ptr<GLFWwindow, Terminate> window_;
    std::string title_;
};

}  // namespace spindrift::samples
