#pragma once

#include <glm/vec2.hpp>

struct GLFWwindow;

/// This class stands for what any GL program already has: a window, a current context and a frame loop. A failure ends
/// the program.
class Window {
public:
    /// With the arguments FRAMES PICTURE.png, it runs that many frames of 1/60 s and saves the last.
    Window(int argc, char** argv);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    /// Shows the last frame and clears for another. Returns false when it is time to stop.
    bool nextFrame();

    glm::ivec2 size() const { return size_; }
    float aspect() const { return static_cast<float>(size_.x) / static_cast<float>(size_.y); }
    double frameSeconds() const { return frameSeconds_; }

private:
    GLFWwindow* window_ = nullptr;
    const char* picture_ = nullptr;
    int framesLeft_ = 0;
    glm::ivec2 size_{1};
    double frameSeconds_ = 0;
};
